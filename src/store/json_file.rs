//! Reading one of the data folder's own files.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::Result;
use serde::de::DeserializeOwned;

use super::files;
use crate::input::encoding;

/// None if there is no such file. An error names the file.
pub(super) fn read<T: DeserializeOwned>(folder: &Path, name: &str) -> Result<Option<T>> {
    let (path, file_error) = (folder.join(name), |cause: String| files::file_error(Path::new(name), cause));
    let bytes = match files::require_ordinary(&path).and_then(|()| files::read(&path)) {
        Ok(bytes) => bytes,
        Err(cause) if matches!(cause.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        Err(cause) => return Err(file_error(cause.to_string())),
    };
    let decoded = encoding::decode(&bytes, None).map_err(|cause| file_error(cause.to_string()))?;
    serde_json::from_str(&decoded.text).map(Some).map_err(|cause| file_error(cause.to_string()))
}
