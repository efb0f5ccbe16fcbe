//! Which lines start and continue a stack trace of Go, Java or Python.

use memchr::memmem;

use super::cursor::Cursor;
use super::envelope;

const PYTHON_START: &[u8] = b"Traceback (most recent call last):";
/// What Python prints between an exception and the one that it led to.
const PYTHON_LINKS: [&[u8]; 2] = [b"During handling of the above exception", b"The above exception was the direct"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trace {
    Go,
    Java,
    Python,
}

impl Trace {
    /// Looks only at how the text starts, so it may be a whole trace, or still be quoted as a JSON string.
    #[inline]
    pub fn opened_by(text: &[u8]) -> Option<Self> {
        let text = text.trim_ascii_start();
        let starts = |starts: &[&[u8]]| starts.iter().any(|start| text.starts_with(start));
        let is_go = match text.first()? {
            b'p' => starts(&[b"panic: "]),
            b'f' => starts(&[b"fatal error: "]),
            b'g' => is_goroutine(text),
            b'r' => starts(&[b"runtime: goroutine stack exceeds", b"runtime: out of memory"]),
            b'u' => starts(&[b"unexpected fault address"]),
            b'S' => starts(&[b"SIGSEGV: ", b"SIGABRT: ", b"SIGBUS: ", b"SIGILL: ", b"SIGQUIT: "]),
            b'T' => return starts(&[PYTHON_START]).then_some(Self::Python),
            b'E' => return starts(&[b"Exception in thread "]).then_some(Self::Java),
            _ => false,
        };
        if is_go { Some(Self::Go) } else { is_java_exception(text).then_some(Self::Java) }
    }

    /// Whether `line` is the next line of the trace that has been written `so_far`.
    pub fn goes_on(self, so_far: &[u8], line: &[u8]) -> bool {
        // rsyslog writes a tab as `#011`.
        let text = line.strip_prefix(b"#011").unwrap_or(line).trim_ascii();
        // A paste may be indented as a whole, so only what is indented further than the first line counts.
        let is_indented = line.starts_with(b"#011") || indent(line) > indent(so_far);
        match self {
            _ if envelope::outermost(text).is_some() => false,
            Self::Go => text.is_empty() || is_indented || go_goes_on(so_far, text),
            Self::Java => [&b"at "[..], b"Caused by: ", b"Suppressed: ", b"... "].iter().any(|it| text.starts_with(it)),
            Self::Python => text.is_empty() || python_goes_on(so_far, text, is_indented),
        }
    }
}

fn indent(text: &[u8]) -> usize {
    text.iter().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}

/// `goroutine 7 [running]:`, and since Go 1.22 also `goroutine 7 gp=0xc0 m=0 [running]:`.
fn is_goroutine(text: &[u8]) -> bool {
    let mut cursor = Cursor(text);
    cursor.skip(b"goroutine ") && cursor.number(18).is_some() && (cursor.skip(b" [") || cursor.skip(b" gp="))
}

fn go_goes_on(so_far: &[u8], text: &[u8]) -> bool {
    const STARTS: [&[u8]; 9] = [
        b"[signal ",
        b"runtime stack:",
        b"created by ",
        b"...",
        b"exit status ",
        b"PC=",
        b"signal arrived during",
        b"[originating from goroutine",
        b"stack: frame=",
    ];
    let has = |words: &[u8]| memmem::find(so_far, words).is_some();
    // The runtime may explain itself before it gives up. After that, the same words start another crash.
    if text.starts_with(b"fatal error: ") || text.starts_with(b"runtime: ") {
        return !has(b"fatal error: ") && !has(b"panic: ") && !has(b"\ngoroutine ");
    }
    is_goroutine(text)
        || go_function(text).is_some()
        || is_go_place(text)
        || STARTS.iter().any(|it| text.starts_with(it))
}

/// The function of a frame such as `example.com/shop/cart.(*Cart).Add(0xc000, {0x1, 0x2})`.
pub fn go_function(text: &[u8]) -> Option<&[u8]> {
    let function = &text[..memchr::memrchr(b'(', text.strip_suffix(b")")?)?];
    (!function.contains(&b' ') && (function.contains(&b'.') || function == b"panic")).then_some(function)
}

/// `/src/cart.go:41 +0x3a`, which has lost its tab if it was pasted.
fn is_go_place(text: &[u8]) -> bool {
    let path = text.split(|&byte| byte == b':').next().unwrap_or_default();
    !path.contains(&b' ') && path.contains(&b'/') && (path.ends_with(b".go") || path.ends_with(b".s"))
}

/// A class with its package, such as `java.io.IOException`, and then the message or nothing.
#[inline]
fn is_java_exception(text: &[u8]) -> bool {
    let mut cursor = Cursor(text);
    let package = cursor.run(12, |byte| byte.is_ascii_lowercase());
    if package.is_empty() || !cursor.skip(b".") {
        return false;
    }
    let class = cursor.run(255, |byte| byte.is_ascii_alphanumeric() || b"._$".contains(&byte));
    [&b"Exception"[..], b"Error", b"Throwable"].iter().any(|end| class.ends_with(end))
        && matches!(cursor.peek(), None | Some(b':' | b'\n' | b'\r' | b'\\' | b'"'))
}

/// The frames are indented, and the first line that is not names the exception.
fn python_goes_on(so_far: &[u8], text: &[u8], is_indented: bool) -> bool {
    let latest = so_far.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    let is_link = |line: &[u8]| PYTHON_LINKS.iter().any(|link| line.trim_ascii_start().starts_with(link));
    if text.starts_with(PYTHON_START) {
        return is_link(latest);
    }
    if indent(latest) <= indent(so_far) && !latest.trim_ascii_start().starts_with(PYTHON_START) {
        return is_link(text);
    }
    let mut cursor = Cursor(text);
    let name = cursor.run(255, |byte| byte.is_ascii_alphanumeric() || b"._".contains(&byte));
    is_indented || (!name.is_empty() && matches!(cursor.peek(), None | Some(b':')))
}
