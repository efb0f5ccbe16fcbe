//! Counts the lines that may have gone with a file, once a listing has shown that no copy of it is left.

use super::Tailer;

impl<S> Tailer<S> {
    pub(super) fn report_emptied(&mut self, emptied: &[u64]) {
        for number in emptied {
            if let Some(file) = self.files.get_mut(number)
                && std::mem::take(&mut file.awaits_copy)
                && let Some(source) = self.sources.get_mut(file.source)
            {
                let loss = "was emptied with no readable copy in its folder, maybe with unread lines";
                source.health.lose(format!("{} {loss}", file.path.display()));
                // It has been counted, so it need not be again when the file is given up.
                file.version = None;
            }
        }
    }

    /// A log's current file that vanished while sigtail was down may have grown first.
    pub(super) fn report_missing(&mut self, missing: &[u64]) {
        for file in missing.iter().filter_map(|number| self.files.get(number)) {
            let went_unseen = file.gone_since.is_some() && file.version.is_none() && file.identity.is_some();
            if let Some(source) =
                self.sources.get_mut(file.source).filter(|_| went_unseen && file.path == file.log.real)
            {
                source.health.lose(format!(
                    "{} was removed while sigtail was down, maybe with unread lines",
                    file.path.display()
                ));
            }
        }
    }
}
