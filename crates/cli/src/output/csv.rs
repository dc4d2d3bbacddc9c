use std::io;

use super::{Output, Value, escape};

impl Output {
    pub(super) fn csv<'a>(
        &mut self,
        header: &[&str],
        rows: impl Iterator<Item = Vec<Value<'a>>>,
    ) -> io::Result<()> {
        let mut writer = csv::Writer::from_writer(self);
        writer.write_record(header).map_err(io_error)?;
        for row in rows {
            writer.write_record(row.iter().map(field)).map_err(io_error)?;
        }
        writer.flush()
    }
}

fn field(value: &Value<'_>) -> String {
    match value {
        Value::Number(number) | Value::Shaded(number, _) => number.to_string(),
        // A spreadsheet would run these as formulas; after an apostrophe they are text.
        Value::Text(text) if text.starts_with(['=', '+', '-', '@', '\t', '\r']) => {
            format!("'{}", escape(text))
        }
        Value::Text(text) => escape(text).into_owned(),
    }
}

/// The crate's own conversion would hide a closed pipe.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
