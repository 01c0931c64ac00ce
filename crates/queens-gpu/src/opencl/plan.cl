// Before each level: cuts the lists above it into spans, and finds room for its own lists.
//
// Each step is planned by `items` items, which are one or more whole groups. The kernels that follow
// then meet only spans, which are all about as dear.

#define PLANNER kernel __attribute__((reqd_work_group_size(GROUP / 2, 1, 1))) void

// Takes room for `count` things from a level's counter, and marks the level if it has too little.
//
// A counter that wraps round has first passed its room, so the mark is never missed.
bool reserve(global Level *level, global uint *counter, uint count, uint room, local uint *start) {
    if (count == 0) return true;
    uint first = atomic_add(counter, count);
    *start = first;
    if (count <= room && first <= room - count) return true;
    atomic_or(&level->is_full, 1u);
    return false;
}

// The columns that lead from a set towards a cell with weight. Bit i of the set is the step's i-th column.
uint next_columns(const Step *step, const global ushort *lookup, uint set) {
    uint columns = 0;
    for (uint rest = step->columns, bit = 1; rest != 0; rest &= rest - 1, bit <<= 1) {
        if ((set & bit) == 0 && lookup[step->first_cells + (set | bit)] < step->cells) {
            columns |= rest & (0u - rest);
        }
    }
    return columns & step->open;
}

// Where a step has few lists, so many items share each. They are the long ones.
uint shares_of_a_list(const Step *step, uint items) { return max(1u, items / step->from_lists); }

// One share of a list, in whole units.
List share(const global List *lists, uint item, uint shares, uint unit) {
    List list = lists[item / shares];
    uint length = divide_up(list.end - list.start, unit * shares) * unit;
    list.start = min(list.end, list.start + item % shares * length);
    list.end = min(list.end, list.start + length);
    return list;
}

// A list can get no more heads than the lists that it is made from hold. Room goes by quads: 4 heads.
uint quads_of_room(const Step *step, const global ushort *lookup, const global List *from, uint set) {
    if (lookup[step->first_cells + set] >= step->cells) return 0;
    uint heads = 0;
    for (uint rest = set; rest != 0; rest &= rest - 1) {
        List list = from[lookup[PLACES + (set ^ (rest & (0u - rest)))]];
        heads += list.end - list.start;
    }
    return divide_up(heads, 4);
}

// For `place_row`: each span is one word.
PLANNER plan_row(
    const global Step *restrict steps, const global ushort *restrict lookup,
    global Level *levels, const global List *restrict from, global List *restrict to,
    global Span *restrict spans, uint depth, uint first_step, uint items, uint room_spans, uint room_quads
) {
    local uint next_span, next_quad, fits;
    const uint item = get_local_id(0), own = (uint)get_global_id(0) % items;
    const uint number = first_step + (uint)get_global_id(0) / items;
    const Step step = steps[number];
    const uint shares = shares_of_a_list(&step, items);
    // After a level that was full the lists are not to be read.
    const bool is_sound = !levels[depth - 1].is_full;
    const uint from_items = is_sound ? step.from_lists * shares : 0;
    const uint to_lists = is_sound ? step.to_lists : 0;
    global Level *level = &levels[depth];
    from += step.from;
    to += step.to;

    if (item == 0) next_span = next_quad = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    uint words = 0, quads = 0;
    for (uint i = own; i < from_items; i += items) {
        List list = share(from, i, shares, WORD);
        words += divide_up(list.end - list.start, WORD);
    }
    for (uint i = own; i < to_lists; i += items) {
        uint room = quads_of_room(&step, lookup, from, lookup[SETS + step.to_sets + i]);
        to[i].end = room;
        quads += room;
    }
    if (words > 0) atomic_add(&next_span, words);
    if (quads > 0) atomic_add(&next_quad, quads);
    barrier(CLK_LOCAL_MEM_FENCE);

    if (item == 0) {
        if (!is_sound) atomic_or(&level->is_full, 1u);
        fits = reserve(level, &level->spans[0], next_span, room_spans, &next_span)
            && reserve(level, &level->quads, next_quad, room_quads, &next_quad);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (uint i = own; fits && i < from_items; i += items) {
        List list = share(from, i, shares, WORD);
        if (list.start == list.end) continue;
        uint set = lookup[SETS + step.from_sets + i / shares];
        uint columns = next_columns(&step, lookup, set);
        uint at = atomic_add(&next_span, divide_up(list.end - list.start, WORD));
        for (uint head = list.start; head < list.end; head += WORD) {
            uint heads = min((uint)WORD, list.end - head);
            spans[at++] = new_span(head, heads, set, columns, number, step.diagonals);
        }
    }
    // The first quad holds the empty head, from which every search starts.
    uint start = 4 * (1 + (quads > 0 ? atomic_add(&next_quad, quads) : 0));
    for (uint i = own; fits && i < to_lists; i += items) {
        uint room = to[i].end;
        to[i].start = to[i].end = start;
        start += 4 * room;
    }
}

// For `count_last_rows`: each span is one segment, and goes to the queue for its number of words.
PLANNER plan_last_rows(
    const global Step *restrict steps, const global ushort *restrict lookup,
    global Level *levels, const global List *restrict from,
    global Span *restrict spans, uint depth, uint first_step, uint items, uint room_of_a_queue
) {
    local uint next_spans[SEGMENT_WORDS], heads, longest, fits;
    const uint item = get_local_id(0), own = (uint)get_global_id(0) % items;
    const uint number = first_step + (uint)get_global_id(0) / items;
    const Step step = steps[number];
    const uint shares = shares_of_a_list(&step, items), segment = SEGMENT_WORDS * WORD;
    const bool is_sound = !levels[depth - 1].is_full;
    const uint from_items = is_sound ? step.from_lists * shares : 0;
    global Level *level = &levels[depth];
    from += step.from;

    if (item < SEGMENT_WORDS) next_spans[item] = 0;
    if (item == 0) heads = longest = 0;
    barrier(CLK_LOCAL_MEM_FENCE);

    uint own_heads = 0, own_longest = 0;
    for (uint i = own; i < from_items; i += items) {
        List list = share(from, i, shares, segment);
        uint length = list.end - list.start, words = divide_up(length, WORD);
        uint whole = words / SEGMENT_WORDS, rest = words % SEGMENT_WORDS;
        if (whole > 0) atomic_add(&next_spans[SEGMENT_WORDS - 1], whole);
        if (rest > 0) atomic_inc(&next_spans[rest - 1]);
        own_heads += length;
        own_longest = max(own_longest, from[i / shares].end - from[i / shares].start);
    }
    if (own_heads > 0) {
        atomic_add(&heads, own_heads);
        atomic_max(&longest, own_longest);
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    if (item == 0) {
        if (!is_sound) atomic_or(&level->is_full, 1u);
        atomic_add(&level->heads, heads);
        atomic_max(&level->longest, longest);
        bool all_fit = true;
        for (uint queue = 0; queue < SEGMENT_WORDS; queue++) {
            local uint *next = &next_spans[queue];
            all_fit &= reserve(level, &level->spans[queue], *next, room_of_a_queue, next);
        }
        fits = all_fit;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    for (uint i = own; fits && i < from_items; i += items) {
        List list = share(from, i, shares, segment);
        if (list.start == list.end) continue;
        uint set = lookup[SETS + step.from_sets + i / shares];
        uint columns = next_columns(&step, lookup, set);
        for (uint head = list.start; head < list.end; head += segment) {
            uint length = min(segment, list.end - head), queue = (length - 1) / WORD;
            uint at = queue * room_of_a_queue + atomic_inc(&next_spans[queue]);
            spans[at] = new_span(head, length, set, columns, number, 0);
        }
    }
}
