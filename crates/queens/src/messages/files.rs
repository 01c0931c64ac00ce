//! Why the command will not write an output.

messages! {
    output_is_input(output, input)
        "{output} would overwrite {input}, which this run reads"
        "{output} 会覆盖本次运行要读取的 {input}"
    output_is_of_ledger(output, file, ledger)
        "{output} would write {file}, which belongs to the ledger {ledger}"
        "{output} 会写入 {file}，而它属于台账 {ledger}"
    output_is_in_folder(output, folder)
        "{output} would be taken for one of the files of {folder}; put it outside that folder"
        "{output} 会被当作 {folder} 中的文件；请把它放在这个文件夹之外"
    input_is_in_output(input, output)
        "{input} lies in {output}, which this run writes; put it outside that folder"
        "{input} 位于本次运行要写入的 {output} 之中；请把它放在这个文件夹之外"
    outputs_are_one(one, other)
        "{one} and {other} are the same file, and each needs a file of its own"
        "{one} 和 {other} 是同一个文件，而它们各需要一个单独的文件"
    old_content_is_kept(name, copy)
        "what {name} held is kept in {copy}"
        "{name} 原有的内容保留在 {copy}"
    descriptor_is_closed()
        "this descriptor is not open"
        "这个文件描述符没有打开"
}
