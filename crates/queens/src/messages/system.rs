//! The errors of reading and writing.

use std::io::{self, ErrorKind};

use super::errors::Error;
use super::{Language, Worded};

/// What is needed to word an [`io::Error`], in a form that can be cloned and compared.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SystemError {
    kind: ErrorKind,
    /// In the system's own words.
    text: String,
}

impl From<&io::Error> for SystemError {
    fn from(error: &io::Error) -> Self {
        Self { kind: error.kind(), text: error.to_string() }
    }
}

impl Worded for SystemError {
    fn worded(&self, language: Language) -> String {
        let text = match self.kind {
            _ if language == Language::English => &self.text,
            ErrorKind::NotFound => "没有这个文件或文件夹",
            ErrorKind::PermissionDenied => "没有权限",
            ErrorKind::IsADirectory => "这是一个文件夹",
            ErrorKind::NotADirectory => "这不是文件夹",
            ErrorKind::AlreadyExists => "文件已存在",
            ErrorKind::InvalidFilename => "文件名无效或太长",
            ErrorKind::FileTooLarge => "文件太大",
            ErrorKind::StorageFull => "磁盘空间不足",
            ErrorKind::QuotaExceeded => "超出磁盘配额",
            ErrorKind::ReadOnlyFilesystem => "文件系统是只读的",
            ErrorKind::OutOfMemory => "内存不足",
            _ => &self.text,
        };
        text.to_owned()
    }
}

impl std::fmt::Display for SystemError {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        out.write_str(&self.text)
    }
}

impl Language {
    /// The cause of an I/O error, be it the system's or the library's own.
    #[doc(hidden)]
    pub fn reason(self, error: &io::Error) -> String {
        let inner = error.get_ref();
        if let Some(cause) = inner.and_then(|inner| inner.downcast_ref::<IoCause>()) {
            cause.in_language(self)
        } else if let Some(cause) = inner.and_then(|inner| inner.downcast_ref::<Error>()) {
            cause.in_language(self)
        } else {
            SystemError::from(error).worded(self)
        }
    }
}

kinds! {
    /// What the library itself puts into an [`io::Error`].
    pub(crate) enum IoCause {
        OtherSize { found: usize, n: usize }
            "a board of size {found} among boards of size {n}"
            "大小为 {n} 的棋盘中混有一个大小为 {found} 的棋盘"
        FullSheet { most: usize }
            "an SVG sheet is limited to {most} boards of this size"
            "一张 SVG 最多容纳 {most} 个这种大小的棋盘"
        NotAPlainFile
            "it is not a plain file"
            "这不是普通文件"
        VanishingRecords
            "its records keep vanishing"
            "其中的记录不断消失"
    }
}

impl std::error::Error for IoCause {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Problem;

    #[test]
    fn an_io_error_is_worded_by_its_kind_whatever_its_text() {
        for (error, chinese) in [
            (io::Error::new(ErrorKind::NotFound, "Le fichier est introuvable"), "没有这个文件"),
            (io::Error::other(IoCause::FullSheet { most: 7 }), "最多容纳 7 个"),
            (io::Error::other(Problem::new(usize::MAX).unwrap_err()), "棋盘大小不能超过"),
            (io::Error::other("No such file or directory"), "No such file or directory"),
        ] {
            assert_eq!(Language::English.reason(&error), error.to_string());
            assert!(Language::Chinese.reason(&error).contains(chinese), "{error}");
        }
    }
}
