// The last two rows, for all the members of a block and every two free columns at once.
//
// A group copies some segments to local memory and transposes each word, so that one number says
// which of 32 heads hold a diagonal. Then 16 items take a segment, one for each member.

#define CHUNK_SEGMENTS (GROUP / 8)
#define TEAMS (GROUP / MEMBERS)

// For callers with a constant number of words, whose loops then unroll into registers.
#define UNROLLED static inline __attribute__((always_inline))

// A matrix is one way of one word: first by head, then by diagonal. A spare entry puts each in the next bank.
#define MATRIX (WORD + 1)

// Where a segment's matrices are. Neighbouring segments lie far apart, as their teams read at the same time.
#define NEXT_WORD (2 * CHUNK_SEGMENTS)
#define FALLING (CHUNK_SEGMENTS / 2)
uint first_matrix(uint segment) { return segment % 2 * CHUNK_SEGMENTS + segment / 2; }

// A word is padded with heads that hold every diagonal, and so count for nothing.
UNROLLED void load_heads(
    const uint words, const local Span *segments, const global Head *heads, local uint *matrices
) {
#pragma unroll
    for (uint i = 0; i < CHUNK_SEGMENTS * WORD / GROUP; i++) {
        uint at = get_local_id(0) + i * GROUP, lane = at % WORD;
        Span span = segments[at / WORD];
#pragma unroll
        for (uint word = 0; word < SEGMENT_WORDS; word++) {
            if (word >= words) continue;
            uint index = word * WORD + lane, padding = index < span_heads(span) ? 0 : ~0u;
            Head head = heads[span_first_head(span) + min(index, span_heads(span) - 1)];
            local uint *rising = matrices + (first_matrix(at / WORD) + word * NEXT_WORD) * MATRIX;
            rising[lane] = head.x | padding;
            rising[FALLING * MATRIX + lane] = head.y | padding;
        }
    }
}

// Exchanges the upper right and the lower left block of every square of twice this side.
UNROLLED void exchange_blocks(const uint side, const uint low, uint rows[WORD]) {
#pragma unroll
    for (uint i = 0; i < WORD / 2; i++) {
        uint top = i / side * 2 * side + i % side, upper = rows[top], lower = rows[top + side];
        rows[top] = (upper & low) | (lower << side & ~low);
        rows[top + side] = (upper >> side & low) | (lower & ~low);
    }
}

UNROLLED void transpose(local uint *matrix) {
    uint rows[WORD];
#pragma unroll
    for (uint i = 0; i < WORD; i++) rows[i] = matrix[i];
    exchange_blocks(16, 0x0000ffffu, rows);
    exchange_blocks(8, 0x00ff00ffu, rows);
    exchange_blocks(4, 0x0f0f0f0fu, rows);
    exchange_blocks(2, 0x33333333u, rows);
    exchange_blocks(1, 0x55555555u, rows);
#pragma unroll
    for (uint i = 0; i < WORD; i++) matrix[i] = rows[i];
}

// A column in a member's two rows: by row and word, the heads that leave the square safe.
typedef struct {
    uint number, safe[2][SEGMENT_WORDS];
} Column;

// What one item needs to finish one segment for one member.
typedef struct {
    const local uint *rising[2], *falling[2];
    uint open[2], gap, set, cells;
    const global ushort *cell_of_set;
    global uint *table;
} Finish;

// Takes the lowest of `columns` out of them.
UNROLLED void take_column(const uint words, const Finish *finish, uint *columns, Column *column) {
    uint number = lowest(*columns);
    *columns &= *columns - 1;
    column->number = number;
#pragma unroll
    for (uint row = 0; row < 2; row++) {
        uint open = 0u - (finish->open[row] >> number & 1);
#pragma unroll
        for (uint word = 0; word < SEGMENT_WORDS; word++) {
            if (word >= words) continue;
            uint at = number + word * NEXT_WORD * MATRIX;
            column->safe[row][word] = open & ~(finish->rising[row][at] | finish->falling[row][at]);
        }
    }
}

UNROLLED uint cell_of(const Finish *finish, const Column *a, const Column *b) {
    return finish->cell_of_set[finish->set | 1u << a->number | 1u << b->number];
}

// Takes columns a < b. Their squares share a diagonal if they are as far apart as the rows.
UNROLLED void count_pair(const uint words, const Finish *finish, const Column *a, const Column *b, uint cell) {
    if (cell >= finish->cells) return;
    uint count = 0;
#pragma unroll
    for (uint word = 0; word < SEGMENT_WORDS; word++) {
        if (word >= words) continue;
        count += popcount(a->safe[0][word] & b->safe[1][word]) + popcount(a->safe[1][word] & b->safe[0][word]);
    }
    if (count != 0 && b->number - a->number != finish->gap) atomic_add(&finish->table[cell * MEMBERS], count);
}

// Two columns stay in registers while the later ones pass, which halves the reading of local memory.
UNROLLED void count_pairs(const uint words, const Finish *finish, uint columns) {
    while (popcount(columns) > 1) {
        Column first, second, later;
        take_column(words, finish, &columns, &first);
        take_column(words, finish, &columns, &second);
        count_pair(words, finish, &first, &second, cell_of(finish, &first, &second));
        for (uint rest = columns; rest != 0;) {
            take_column(words, finish, &rest, &later);
            uint with_first = cell_of(finish, &first, &later), with_second = cell_of(finish, &second, &later);
            count_pair(words, finish, &first, &later, with_first);
            count_pair(words, finish, &second, &later, with_second);
        }
    }
}

KERNEL count_last_rows(
    const global Step *restrict steps, const global ushort *restrict lookup,
    global Level *levels, const global Span *restrict spans, const global Head *restrict heads,
    const global Member *restrict members, global uint *tables, uint depth, uint room_of_a_queue
) {
    local uint chunk;
    local Span segments[CHUNK_SEGMENTS];
    local uint matrices[SEGMENT_WORDS * NEXT_WORD * MATRIX];
    global Level *level = &levels[depth];
    const uint item = get_local_id(0);

    for (;;) {
        if (item == 0) chunk = atomic_inc(&level->next_chunk);
        barrier(CLK_LOCAL_MEM_FENCE);

        // The longest segments go first. If a level was full, nothing may reach the tables.
        uint words = level->is_full ? 0 : SEGMENT_WORDS, first = chunk * CHUNK_SEGMENTS;
        for (; words > 0 && first >= level->spans[words - 1]; words--) {
            first -= divide_up(level->spans[words - 1], CHUNK_SEGMENTS) * CHUNK_SEGMENTS;
        }
        if (words == 0) break;
        const uint count = min((uint)CHUNK_SEGMENTS, level->spans[words - 1] - first);
        if (item < CHUNK_SEGMENTS) {
            segments[item] = spans[(words - 1) * room_of_a_queue + first + min(item, count - 1)];
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        switch (words) {
            case 1: load_heads(1, segments, heads, matrices); break;
            case 2: load_heads(2, segments, heads, matrices); break;
            case 3: load_heads(3, segments, heads, matrices); break;
            default: load_heads(4, segments, heads, matrices);
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        if (item < words * NEXT_WORD) transpose(matrices + item * MATRIX);
        barrier(CLK_LOCAL_MEM_FENCE);

        for (uint segment = item / MEMBERS; segment < count; segment += TEAMS) {
            const Span span = segments[segment];
            const global Step *step = &steps[span_step(span)];
            Finish finish;
            finish.set = span_set(span);
            finish.cells = step->cells;
            finish.cell_of_set = lookup + step->first_cells;
            finish.table = tables + step->to + item % MEMBERS;
            if (step->members == NO_PAIRS) {
                // The stem is the block's one member, so each head is a placement.
                uint cell = finish.cell_of_set[finish.set];
                if (item % MEMBERS == 0) atomic_add(&finish.table[cell * MEMBERS], span_heads(span));
                continue;
            }
            const Member member = members[step->members + item % MEMBERS];
            const local uint *own = matrices + first_matrix(segment) * MATRIX;
#pragma unroll
            for (uint row = 0; row < 2; row++) {
                finish.rising[row] = own + member.rising[row];
                finish.falling[row] = own + FALLING * MATRIX + member.falling[row];
                finish.open[row] = member.open[row];
            }
            finish.gap = member.rising[1] - member.rising[0];
            switch (words) {
                case 1: count_pairs(1, &finish, span_columns(span)); break;
                case 2: count_pairs(2, &finish, span_columns(span)); break;
                case 3: count_pairs(3, &finish, span_columns(span)); break;
                default: count_pairs(4, &finish, span_columns(span));
            }
        }
    }
}
