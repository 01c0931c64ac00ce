// The last two rows, for all the members of a block and every two free columns at once.
//
// A group transposes some segments into local memory, so that one number says which of 32 heads
// leave a diagonal free. Then each item takes one member of one segment.

// An item transposes one way of half a word, so 16 take a segment.
#define HALF_WORD (WORD / 2)
#define CHUNK_SEGMENTS (GROUP / (4 * SEGMENT_WORDS))

// The columns that stay in registers while the later ones pass.
#define HELD_COLUMNS 4

// For callers with a constant number of words, whose loops then unroll into registers.
#define UNROLLED static inline __attribute__((always_inline))

// One way of a segment: by diagonal, the heads that leave it free. A last entry has none, and stands
// for a blocked square. It also puts each matrix in the next banks.
typedef union {
    uint4 words[WORD + 1];
    ushort halves[WORD + 1][2 * SEGMENT_WORDS];
} Matrix;

// Exchanges the upper right and the lower left block of every square of twice this side.
UNROLLED void exchange_blocks(const uint side, const uint low, uint rows[HALF_WORD]) {
#pragma unroll
    for (uint i = 0; i < HALF_WORD / 2; i++) {
        uint top = i / side * 2 * side + i % side, differing = (rows[top] >> side ^ rows[top + side]) & low;
        rows[top] ^= differing << side;
        rows[top + side] ^= differing;
    }
}

// A word is padded with heads that hold every diagonal, and so count for nothing.
UNROLLED void transpose(const global uint *diagonals, int heads, local Matrix *matrix, uint half_word) {
    uint rows[HALF_WORD];
#pragma unroll
    for (int i = 0; i < HALF_WORD; i++) rows[i] = i < heads ? diagonals[2 * i] : ~0u;
    exchange_blocks(8, 0x00ff00ffu, rows);
    exchange_blocks(4, 0x0f0f0f0fu, rows);
    exchange_blocks(2, 0x33333333u, rows);
    exchange_blocks(1, 0x55555555u, rows);
#pragma unroll
    for (uint i = 0; i < HALF_WORD; i++) {
        matrix->halves[i][half_word] = ~rows[i];
        matrix->halves[HALF_WORD + i][half_word] = ~rows[i] >> 16;
    }
    matrix->halves[WORD][half_word] = 0;
}

// A column in a member's two rows: by row and word, the heads that leave the square safe.
typedef struct {
    uint4 safe[2];
    uint bit;
} Column;

// What one item needs to finish one segment for one member.
typedef struct {
    const local uint4 *rising[2], *falling[2], *blocked;
    uint open[2], gap, cells;
    // By the two columns to come.
    const global ushort *cell_of_pair;
    global uint *table;
} Finish;

// Takes the lowest of `columns` out of them.
UNROLLED void take_column(const Finish *finish, uint *columns, Column *column) {
    uint number = lowest(*columns);
    column->bit = *columns & (0u - *columns);
    *columns ^= column->bit;
#pragma unroll
    for (uint row = 0; row < 2; row++) {
        bool is_open = (finish->open[row] & column->bit) != 0;
        column->safe[row] = *(is_open ? finish->rising[row] + number : finish->blocked) & finish->falling[row][number];
    }
}

// Takes columns a < b. Their squares share a diagonal if they are as far apart as the rows.
UNROLLED void count_pair(const uint words, const Finish *finish, const Column *a, const Column *b) {
    uint cell = finish->cell_of_pair[a->bit | b->bit];
    uint4 counts = popcount(a->safe[0] & b->safe[1]) + popcount(a->safe[1] & b->safe[0]);
    uint count = counts.x + (words > 1 ? counts.y : 0) + (words > 2 ? counts.z : 0) + (words > 3 ? counts.w : 0);
    if ((count != 0) & (cell < finish->cells) & (a->bit != b->bit >> finish->gap)) {
        atomic_add(finish->table + (size_t)cell * MEMBERS, count);
    }
}

UNROLLED void count_pairs(const uint words, const Finish *finish, uint columns) {
    // Declared within the loop, these would take twice the registers.
    Column held[HELD_COLUMNS], later;
    while (popcount(columns) > 1) {
#pragma unroll
        for (uint b = 0; b < HELD_COLUMNS; b++) {
            if (columns == 0) return;
            take_column(finish, &columns, &held[b]);
#pragma unroll
            for (uint a = 0; a < HELD_COLUMNS; a++) {
                if (a < b) count_pair(words, finish, &held[a], &held[b]);
            }
        }
        for (uint rest = columns; rest != 0;) {
            take_column(finish, &rest, &later);
#pragma unroll
            for (uint a = 0; a < HELD_COLUMNS; a++) count_pair(words, finish, &held[a], &later);
        }
    }
}

KERNEL count_last_rows(
    const global Step *restrict steps, const global ushort *restrict lookup,
    global Level *levels, const global Span *restrict spans, const global Head *restrict heads,
    const global Member *restrict members, global uint *tables, uint depth, uint room_of_a_queue
) {
    // For the chunk in hand: its place among the spans, its segments, their words and the most members of any.
    local uint first_span, count, words, width;
    local Matrix matrices[CHUNK_SEGMENTS][2];
    global Level *level = &levels[depth];
    const uint item = get_local_id(0);

    for (;;) {
        if (item == 0) {
            // The longest segments go first. If a level was full, nothing may reach the tables.
            uint queue = level->is_full ? 0 : SEGMENT_WORDS, first = atomic_inc(&level->next_chunk) * CHUNK_SEGMENTS;
            for (; queue > 0 && first >= level->spans[queue - 1]; queue--) {
                first -= divide_up(level->spans[queue - 1], CHUNK_SEGMENTS) * CHUNK_SEGMENTS;
            }
            if (queue > 0) count = min((uint)CHUNK_SEGMENTS, level->spans[queue - 1] - first);
            first_span = (queue - 1) * room_of_a_queue + first;
            words = queue;
            width = 0;
        }
        barrier(CLK_LOCAL_MEM_FENCE);
        if (words == 0) break;

        const uint way = item % 2, own = item / 2 % CHUNK_SEGMENTS, half_word = item / (2 * CHUNK_SEGMENTS);
        if (own < count && half_word < 2 * words) {
            const Span span = spans[first_span + own];
            const global uint *first = (const global uint *)(heads + span_first_head(span)) + way;
            const uint skipped = half_word * HALF_WORD;
            transpose(first + 2 * skipped, span_heads(span) - skipped, &matrices[own][way], half_word);
            if (way + half_word == 0) atomic_max(&width, steps[span_step(span)].last_member % MEMBERS + 1);
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        // Neighbouring segments are nearly always of one block, so its missing members leave no gaps among the items.
        const uint segment = item / width, lane = item - segment * width;
        if (segment < count) {
            const Span span = spans[first_span + segment];
            const global Step *step = &steps[span_step(span)];
            Finish finish;
            finish.cells = step->cells;
            finish.cell_of_pair = lookup + (step->first_cells + span_set(span));
            finish.table = tables + (step->to + lane);
            if (step->last_member == NO_PAIRS) {
                // The stem is the block's one member, so each head is a placement.
                if (lane == 0) atomic_add(&finish.table[*finish.cell_of_pair * MEMBERS], span_heads(span));
            } else {
                const Member member = members[step->last_member / MEMBERS * MEMBERS + lane];
#pragma unroll
                for (uint row = 0; row < 2; row++) {
                    finish.rising[row] = matrices[segment][0].words + member.rising[row];
                    finish.falling[row] = matrices[segment][1].words + member.falling[row];
                    finish.open[row] = member.open[row];
                }
                finish.blocked = matrices[segment][0].words + WORD;
                finish.gap = member.rising[1] - member.rising[0];
                switch (words) {
                    case 1: count_pairs(1, &finish, span_columns(span)); break;
                    case 2: count_pairs(2, &finish, span_columns(span)); break;
                    case 3: count_pairs(3, &finish, span_columns(span)); break;
                    default: count_pairs(4, &finish, span_columns(span));
                }
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }
}
