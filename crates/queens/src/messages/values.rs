//! Why the value of an option or an argument is refused.

kinds! {
    /// Why the command cannot take a value.
    #[derive(Copy)]
    pub enum BadValue {
        WholeNumber "expected a whole number, 0 or more" "应为 0 或正整数"
        Positive "expected a whole number, 1 or more" "应为正整数"
        TooLarge "the number is too large" "数字太大"
        Seconds "expected a number of seconds above 0" "应为大于 0 的秒数"
        Threads { most: usize }
            "expected a number of threads from 1 to {most}"
            "线程数应在 1 到 {most} 之间"
        Base "expected 0 or 1" "应为 0 或 1"
        Port "expected a port from 0 to 65535" "端口应在 0 到 65535 之间"
        Samples
            "an interval needs a whole number of samples, 2 or more"
            "样本数应为不小于 2 的整数，才能给出区间"
        Square "expected a row and a column, such as 2,5" "应为行号和列号，如 2,5"
        Symbol
            "expected one character, or one word of letters"
            "应为一个字符，或一个由字母组成的词"
        Range "a range is two whole numbers, as in 4..12" "范围应为两个整数，如 4..12"
        BackwardRange { smaller: usize, larger: usize }
            "the smaller size comes first, as in {smaller}..{larger}"
            "较小的数应在前面，如 {smaller}..{larger}"
        TooManySizes { most: usize }
            "at most {most} sizes can be tested at once"
            "一次最多测试 {most} 个大小"
        Shard
            "expected I/K with I from 1 to K, such as 3/8"
            "应为 I/K，其中 I 在 1 到 K 之间，如 3/8"
        Device
            "expected cpu, gpu or gpu:K, such as gpu:0"
            "应为 cpu、gpu 或 gpu:K，如 gpu:0"
    }
}

impl std::error::Error for BadValue {}
