// What the kernels share with each other, and with `records.rs`.
//
// GROUP is the size of every work group: a power of two from 16 to 128. Nothing depends on the size of a warp.

#define KERNEL kernel __attribute__((reqd_work_group_size(GROUP, 1, 1))) void

// A partial placement: its rising diagonals in x, and its falling ones in y.
typedef uint2 Head;

// The heads that have taken one set of columns. A list is filled by moving its end.
typedef struct {
    uint start, end;
} List;

// A word is 32 heads of one list, and a segment is up to 4 words.
#define WORD 32
#define SEGMENT_WORDS 4

// Some heads of a list, as the work of a few items: four numbers that load as one.
typedef uint4 Span;

Span new_span(uint first_head, uint heads, uint set, uint columns, uint step, uint diagonals) {
    return (Span)(first_head, set | columns << 16, heads | diagonals << 16, step);
}

uint span_first_head(Span span) { return span.x; }
uint span_set(Span span) { return span.y & 0xffff; }
// The columns that are worth trying next.
uint span_columns(Span span) { return span.y >> 16; }
uint span_heads(Span span) { return span.z & 0xffff; }
// Column c of the next row lies on these diagonals plus c.
uint span_rising(Span span) { return span.z >> 16 & 0xff; }
uint span_falling(Span span) { return span.z >> 24; }
uint span_step(Span span) { return span.w; }

typedef struct {
    uint from, to, first_cells, last_member;
    ushort from_sets, to_sets, from_lists, to_lists, columns, open, cells, diagonals;
} Step;

#define NO_PAIRS 0xffffffffu

typedef struct {
    uchar rising[2], falling[2];
    ushort open[2];
} Member;

#define MEMBERS 16

typedef struct {
    uint tables[2], strides[2], members[2];
    uint weights, weights_stride, ranks, cells;
} Product;

typedef struct {
    ushort tie;
    uchar tied, above;
} Weights;

typedef struct {
    uint is_full, quads, spans[SEGMENT_WORDS], next_chunk, heads, longest;
} Level;

// The lookup table begins with each set's place among those of its size, then all the sets by size.
#define PLACES 0
#define SETS 65536

// The number of the lowest bit of a set that is not empty.
uint lowest(uint set) { return 31 - clz(set & (0u - set)); }

uint divide_up(uint count, uint unit) { return (count + unit - 1) / unit; }
