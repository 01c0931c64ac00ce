//! A stream that can be looked into as far as a parser needs.

use std::collections::VecDeque;
use std::ops::Index;

use super::{ReadError, Reading};

type Source<'a, T> = Box<dyn FnMut() -> Reading<Option<T>> + 'a>;

pub struct Window<'a, T> {
    source: Option<Source<'a, T>>,
    pub items: VecDeque<T>,
    /// An error ends the items, and is reported after those before it.
    pub error: Option<ReadError>,
}

impl<'a, T> Window<'a, T> {
    pub fn new(source: impl FnMut() -> Reading<Option<T>> + 'a) -> Self {
        Self { source: Some(Box::new(source)), items: VecDeque::new(), error: None }
    }

    pub fn get(&mut self, at: usize) -> Option<&T> {
        while self.items.len() <= at
            && let Some(source) = &mut self.source
        {
            match source() {
                Ok(Some(item)) => self.items.push_back(item),
                last => (self.source, self.error) = (None, last.err()),
            }
        }
        self.items.get(at)
    }

    pub fn pop(&mut self) -> Option<T> {
        self.pop_if(|_| true)
    }

    pub fn pop_if(&mut self, is_wanted: impl FnOnce(&T) -> bool) -> Option<T> {
        if is_wanted(self.get(0)?) { self.items.pop_front() } else { None }
    }

    pub fn fail(&mut self, error: ReadError) {
        *self = Self { source: None, items: VecDeque::new(), error: Some(error) };
    }

    pub fn finish(self) -> Reading {
        self.error.map_or(Ok(()), Err)
    }
}

/// For an item that [`get`](Window::get) has shown to be there.
impl<T> Index<usize> for Window<'_, T> {
    type Output = T;

    fn index(&self, at: usize) -> &T {
        &self.items[at]
    }
}
