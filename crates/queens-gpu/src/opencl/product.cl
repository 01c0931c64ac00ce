// The weighted sum of white's tables times black's, for one block of each colour and a share of the cells.
//
// The halves of each product are summed apart. 256 pieces, 12,870 cells and a weight below 256 keep both below 2^62.

KERNEL multiply(
    const global Product *restrict products, const global ushort *restrict lookup,
    const global Weights *restrict weights, const global uint *restrict tables,
    global ulong2 *restrict sums, uint shares
) {
    local ulong2 partial[GROUP];
    const uint item = get_local_id(0), group = get_group_id(0);
    const Product product = products[group / shares];
    const uint length = divide_up(product.cells, shares), first = group % shares * length;
    const uint end = min(product.cells, first + length);

    ulong2 sum = 0;
    for (uint piece = item; piece < MEMBERS * MEMBERS; piece += GROUP) {
        uint white = piece % MEMBERS, black = piece / MEMBERS;
        if (white >= product.members[0] || black >= product.members[1]) continue;
        // A colour has a table for each of the other's members, whose rows left it its seeds.
        const global uint *whites = tables + product.tables[0] + black * product.strides[0] + white;
        const global uint *blacks = tables + product.tables[1] + white * product.strides[1] + black;
        const Weights own = weights[product.weights + black * product.weights_stride + white];
        for (uint cell = first; cell < end; cell++) {
            uint rank = lookup[product.ranks + cell];
            uint weight = rank > own.tie ? own.above : rank == own.tie ? own.tied : 0;
            ulong pairs = (ulong)whites[cell * MEMBERS] * blacks[cell * MEMBERS];
            sum += (ulong2)((pairs & 0xffffffffu) * weight, (pairs >> 32) * weight);
        }
    }
    partial[item] = sum;
    for (uint width = GROUP / 2; width > 0; width /= 2) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (item < width) partial[item] += partial[item + width];
    }
    if (item == 0) sums[group] = partial[0];
}
