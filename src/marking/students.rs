//! Gives each hand-in to the student whose name it has, and to nobody in case of doubt.

use std::collections::BTreeMap;

use super::inbox::Entry;
use super::roster::{Roster, name};
use super::row::{MarkRow, Note, Work};

/// The class list in its order, then other names in theirs, then whatever has no name.
pub fn rows<'a>(
    found: impl Iterator<Item = (&'a Entry, Result<Work<'a>, Note>)>,
    roster: Option<&Roster>,
    out_of: usize,
) -> Vec<MarkRow<'a>> {
    let names = roster.map_or(&[][..], Roster::names);
    let mut listed: Vec<MarkRow> = names.iter().map(|name| MarkRow::new(name, out_of)).collect();
    let (mut others, mut nameless) = (BTreeMap::new(), Vec::new());

    for (entry, work) in found {
        let (spoken, mut own_row) = (name::spoken(&entry.name), MarkRow::new(&entry.name, out_of));
        if spoken.is_empty() {
            if work.is_ok() {
                own_row.note(Note::NoName);
            }
            own_row.add(&entry.file, work);
            nameless.push(own_row);
            continue;
        }
        match roster.map(|roster| roster.find(&entry.name)) {
            Some(&[student]) => {
                listed[student].add(&entry.file, work);
                continue;
            }
            Some([]) => own_row.note(Note::NotListed),
            Some(several) => {
                own_row.note(Note::Ambiguous);
                several.iter().for_each(|&student| listed[student].note(Note::Ambiguous));
            }
            None => {}
        }
        others.entry(spoken).or_insert(own_row).add(&entry.file, work);
    }
    let is_empty = |row: &&mut MarkRow| row.best.is_none() && row.notes.is_empty();
    listed.iter_mut().filter(is_empty).for_each(|row| row.note(Note::Absent));
    listed.into_iter().chain(others.into_values()).chain(nameless).collect()
}
