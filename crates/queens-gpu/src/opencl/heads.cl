// One level: places a row on every head of the level above, in every column that is safe.
//
// A head is read once. The heads of a word that can take a column go side by side into that column's
// list, for one atomic addition. Their order comes from a mask of them, as a warp's ballot would give.

// A group takes a chunk of so many words at a time: 8 heads for each item, and 4 items for each word.
#define CHUNK_WORDS (GROUP / 4)
#define OWN_HEADS (CHUNK_WORDS * WORD / GROUP)

// The rows of local arrays are one longer than they need be, so that they start in different banks.
typedef union {
    ushort of_head[WORD + 2];
    uint of_two[WORD / 2 + 1];
} SafeColumns;

// A head's bit in the mask of its word.
uint bit_of_head(uint lane) { return 1u << (lane / 2 + lane % 2 * 16); }

// The masks of the heads that can take columns `first`, `first` + 4, + 8 and + 12.
void find_masks(const local SafeColumns *safe, uint first, uint masks[4]) {
#pragma unroll
    for (uint column = 0; column < 4; column++) masks[column] = 0;
#pragma unroll
    for (uint four = 0; four < 4; four++) {
        uint nibbles = 0;
#pragma unroll
        for (uint i = 0; i < 4; i++) {
            nibbles |= (safe->of_two[4 * four + i] >> first & 0x11111111u) << i;
        }
#pragma unroll
        for (uint column = 0; column < 4; column++) {
            masks[column] |= (nibbles >> 4 * column & 0x000f000fu) << 4 * four;
        }
    }
}

KERNEL place_row(
    const global Step *restrict steps, const global ushort *restrict lookup,
    global Level *levels, const global Span *restrict spans,
    const global Head *restrict from, global Head *restrict to, global List *lists, uint depth
) {
    local uint chunk;
    local Span words[CHUNK_WORDS];
    local SafeColumns safe[CHUNK_WORDS];
    // For each column that a word tries: the mask of its heads, where they go, and the square's two diagonals.
    local uint4 targets[CHUNK_WORDS][16 + 1];
    global Level *level = &levels[depth];
    const uint item = get_local_id(0), count = level->is_full ? 0 : level->spans[0];

    for (;;) {
        if (item == 0) chunk = atomic_inc(&level->next_chunk);
        barrier(CLK_LOCAL_MEM_FENCE);
        const uint first_word = chunk * CHUNK_WORDS;
        if (first_word >= count) break;

        // A chunk that is not full ends in the empty head, which tries no column.
        const uint own = item / 4;
        const Span word = first_word + own < count ? spans[first_word + own] : new_span(0, 1, 0, 0, 0, 0);
        const uint first_list = steps[span_step(word)].to, columns = steps[span_step(word)].columns;
        if (item % 4 == 0) words[own] = word;
        barrier(CLK_LOCAL_MEM_FENCE);

        // No load is under a condition, so all can be in flight at once.
        Head heads[OWN_HEADS];
#pragma unroll
        for (uint i = 0; i < OWN_HEADS; i++) {
            uint at = item + i * GROUP;
            Span span = words[at / WORD];
            heads[i] = from[span_first_head(span) + min(at % WORD, span_heads(span) - 1)];
        }
#pragma unroll
        for (uint i = 0; i < OWN_HEADS; i++) {
            uint at = item + i * GROUP;
            Span span = words[at / WORD];
            uint attacked = heads[i].x >> span_rising(span) | heads[i].y >> span_falling(span);
            uint tried = at % WORD < span_heads(span) ? span_columns(span) : 0;
            safe[at / WORD].of_head[at % WORD] = tried & ~attacked;
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        // Three loops, so that no lookup or addition waits for the one before.
        uint masks[4], places[4], starts[4];
        find_masks(&safe[own], item % 4, masks);
#pragma unroll
        for (uint i = 0; i < 4; i++) {
            uint below = (1u << (item % 4 + 4 * i)) - 1;
            places[i] = lookup[PLACES + (span_set(word) | 1u << popcount(columns & below))];
        }
#pragma unroll
        for (uint i = 0; i < 4; i++) {
            starts[i] = 0;
            if (masks[i] != 0) starts[i] = atomic_add(&lists[first_list + places[i]].end, popcount(masks[i]));
        }
#pragma unroll
        for (uint i = 0; i < 4; i++) {
            uint bit = 1u << (item % 4 + 4 * i);
            if ((span_columns(word) & bit) != 0) {
                targets[own][popcount(span_columns(word) & (bit - 1))] =
                    (uint4)(masks[i], starts[i], bit << span_rising(word), bit << span_falling(word));
            }
        }
        barrier(CLK_LOCAL_MEM_FENCE);

#pragma unroll
        for (uint i = 0; i < OWN_HEADS; i++) {
            uint at = item + i * GROUP, bit = bit_of_head(at % WORD);
            uint tried = popcount(span_columns(words[at / WORD]));
            for (uint column = 0; column < tried; column++) {
                uint4 target = targets[at / WORD][column];
                if ((target.x & bit) != 0) to[target.y + popcount(target.x & (bit - 1))] = heads[i] | target.zw;
            }
        }
    }
}
