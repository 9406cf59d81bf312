//! Frames with a checksum on both length and contents, so that damage is told from a cut.

use super::Fault;

pub(super) const LARGEST_RECORD: usize = 4 << 20;

/// Appends: length, its CRC-32, the payload, its CRC-32.
pub(super) fn write_frame(file: &mut Vec<u8>, payload: &[u8]) {
    for part in [&(payload.len() as u32).to_le_bytes(), payload] {
        file.extend(part);
        file.extend(crc32fast::hash(part).to_le_bytes());
    }
}

pub(super) struct Frames<'a> {
    file: &'a [u8],
    /// The end of the last whole record.
    pub(super) offset: usize,
}

impl<'a> Frames<'a> {
    pub(super) fn new(file: &'a [u8], offset: usize) -> Self {
        Self { file, offset }
    }

    /// `None` at the end of the file, or in a record that the end cuts short.
    pub(super) fn next(&mut self) -> Result<Option<&'a [u8]>, Fault> {
        let Some(&[a, b, c, d]) = self.checked(self.offset, 4)? else { return Ok(None) };
        let length = u32::from_le_bytes([a, b, c, d]) as usize;
        if length > LARGEST_RECORD {
            return Err(Fault::OverLimit { what: "bytes in a record", limit: LARGEST_RECORD });
        }
        let payload = self.checked(self.offset + 8, length)?;
        if payload.is_some() {
            self.offset += 8 + length + 4;
        }
        Ok(payload)
    }

    fn checked(&self, start: usize, length: usize) -> Result<Option<&'a [u8]>, Fault> {
        let Some(part) = self.file.get(start..start + length + 4) else { return Ok(None) };
        let (contents, checksum) = part.split_at(length);
        if checksum != crc32fast::hash(contents).to_le_bytes() {
            return Err(Fault::BadChecksum { offset: self.offset });
        }
        Ok(Some(contents))
    }
}
