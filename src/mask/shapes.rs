//! Credentials that are known by their own shape, or by the notation around them.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use regex::bytes::Regex;

use super::{Masker, last_groups};

pub struct Shape {
    /// Every match holds one of these, in some case. A test makes sure of it.
    pub cues: &'static [&'static str],
    /// If it has groups, the last one that took part is the credential; otherwise the whole match is.
    pub regex: &'static str,
    /// Narrows a match where a regex cannot, or rejects it.
    refine: fn(&[u8], Range<usize>) -> Option<Range<usize>>,
}

const fn shape(cues: &'static [&'static str], regex: &'static str) -> Shape {
    Shape { cues, regex, refine: |_, span| Some(span) }
}

pub const SHAPES: [Shape; 22] = [
    shape(&["[masked+]"], r#"\[masked\+\][^\s"']*"#),
    // A private key. Without its end, it reaches as far as the text looks like base64.
    shape(
        &["PRIVATE KEY"],
        r"-----BEGIN [A-Z0-9 ]*PRIVATE KEY[A-Z ]*-----(?:(?s:.*?)-----END [A-Z0-9 ]*-----|(?:(?:\s|\\+n)*[\w+/=]{16,})*(?:\s*[\w+/=]*\z)?)",
    ),
    // JWTs, and the base64 of a JWT, of a PEM file and of a registry login. Then OpenShift's and EKS's tokens.
    shape(
        &["eyJ", "ZXlKaGJHY2", "LS0tLS1CRUdJTi", "sha256~", "k8s-aws-v1."],
        r"\beyJ[\w-]{5,}\.[\w-]{5,}(?:\.[\w-]*)*|\b(?:ZXlKaGJHY2|LS0tLS1CRUdJTi|eyJhdXRocyI)[\w+/=]{8,}|(?:sha256~|k8s-aws-v1\.)[\w-]{20,}",
    ),
    // A plain short word, as in "invalid bearer token", is prose.
    shape(
        &["authorization", "bearer"],
        r#"(?i:authorization)\W{1,6}(?:(?i:bearer|basic|negotiate|ntlm) +([\w.~+/=-]+)|(?i:digest|aws4-hmac-sha256|oauth) +([^\r\n\]]+))|(?i:bearer)(?: +|%20)([\w.~+/=-]{16,}|[a-z]*[A-Z\d_~+/=-][\w.~+/=-]{5,})"#,
    ),
    shape(&["cookie"], r#"(?i:cookie)\\*["']?: ?\[?\\*["']?([\w.-]+=[^\s;"'\]]+(?:; ?[\w.-]+=[^\s;"'\]]*)*)"#),
    // The password in a URL.
    Shape { cues: &["://"], regex: r#"://[^\s/:"\[]*:([^\s"]+@)"#, refine: password_in_url },
    // A token in place of a URL's user, the DSNs of Go's MySQL driver and of Oracle, and a proxy with no scheme.
    shape(&["@"], r"://([\w-]{20,})@|\w:(\S+)@(?:tcp|unix)\(|(?i:proxy)=\w+:([^\s/]+)@|:thin:\w+/(\S+)@"),
    // Signed URLs.
    shape(
        &["sig=", "signature=", "-Credential="],
        r#"(?i)(?:[?&;](?:sig|[\w-]*signature)|x-(?:amz|goog)-credential)=([^\s&"'\\]{8,})"#,
    ),
    // Webhooks and bots, whose path is their secret.
    shape(
        &["hooks.slack.com", "/api/webhooks/", "webhook.office.com", "telegram.org/bot"],
        r"(?:hooks\.slack\.com/\w+/|/api/webhooks/|webhook\.office\.com/|telegram\.org/bot)([\w/@:.-]{16,})",
    ),
    // Cloud providers: AWS, Google, Azure, DigitalOcean, Alibaba.
    shape(
        &["AKIA", "ASIA", "AIza", "ya29.", "GOCSPX-", "Q~", "_v1_", "LTAI"],
        r"\b(?:(?:AKIA|ASIA)[A-Z0-9]{16}\b|AIza[\w-]{30,}|ya29\.[\w.-]{20,}|GOCSPX-[\w-]{20,}|[\w.~-]{3}\dQ~[\w.~-]{30,}|do[opr]_v1_[0-9a-f]{32,}|LTAI[A-Za-z0-9]{16,})",
    ),
    // Code hosts and registries: GitHub, GitLab, Docker Hub, npm, PyPI, Hugging Face.
    shape(
        &["ghp_", "gho_", "ghu_", "ghs_", "ghr_", "_pat_", "glpat-", "glrt-", "gldt-", "npm_", "pypi-", "hf_"],
        r"\b(?:gh[pousr]_\w{20,}|(?:github|dckr)_pat_[\w-]{20,}|gl(?:pat|rt|dt)-[\w.-]{16,}|(?:npm|hf)_[A-Za-z0-9]{30,}|pypi-Ag[\w-]{30,})",
    ),
    // Services: Slack, Stripe, model APIs, SendGrid, Grafana, Tailscale, age.
    shape(
        &["xox", "xapp-", "k_live_", "k_test_", "whsec_", "sk-", "SG.", "glsa_", "glc_", "tskey-", "AGE-SECRET-KEY-"],
        r"\b(?:(?:xox[a-z]|xapp)-[\w-]{10,}|(?:[sr]k_live|[sr]k_test|whsec|glsa|glc)_[\w+/=]{16,}|sk-(?:(?:proj|ant)-[\w-]{20,}|[A-Za-z0-9]{32,})|SG\.[\w-]{16,}\.[\w-]{16,}|tskey-[\w-]{16,}|AGE-SECRET-KEY-\w{20,})",
    ),
    // Vault, today and before 1.10.
    shape(&["hvs.", "hvb.", "hvr."], r"\bhv[sbr]\.[\w-]{20,}"),
    Shape { cues: &["s."], regex: r"\bs\.[A-Za-z0-9]{24}\b", refine: if_random },
    // k3s and RKE2, Rancher, kubeadm.
    shape(&["K10"], r#"\bK10[0-9a-f]{16,}::[^\s"']+"#),
    shape(&["token-", "kubeconfig-u"], r"\b(?:token-|kubeconfig-u)[\w-]{5,}:([a-z0-9]{40,})"),
    Shape { cues: &["token"], regex: r"(?i:token)[^\n]{0,24}?\b([a-z0-9]{6}\.[a-z0-9]{16})\b", refine: if_has_digit },
    // A Ceph key, and a password's hash.
    shape(&["==", "$"], r"\bAQ[A-D][A-Za-z0-9+/]{35}==|\$(?:[156y]|2[abxy]|apr1|argon2id?)\$[\w./$=,+]{16,}"),
    // Programs that take a password after a flag of one letter.
    shape(
        &["curl", "wget", "etcdctl"],
        r#"\b(?:curl|wget|etcdctl)\b[^\n|;]*? (?:-u ?|--user[ =]|--proxy-user[ =])(?:"[^":]*:([^"]+)|'[^':]*:([^']+)|[^\s:]*:(\S+))"#,
    ),
    shape(
        &[" -p", " -a ", "-w "],
        r#"\b(?:(?:mysql\w*|mariadb)\b[^\n|;]*? -p|(?:login|mongo\w*)\b[^\n|;:]*?(?::\d+[^\n|;:]*?)? -p[ =]|sshpass -p ?|redis-cli\b[^\n|;]*? -a |ipmitool\b[^\n|;]*? -P |ldap[a-z]+ [^\n|;]*?\B-w )("[^"]+"|'[^']+'|[^\s"']+)"#,
    ),
    shape(&["identified by"], r#"(?i:identified by) +('[^']+'|"[^"]+")"#),
    // All that a Secret holds, under whatever names.
    shape(
        &["Secret"],
        r#""(?:data|stringData)": ?\{([^{}]+)\}, ?"kind": ?"Secret"|"kind": ?"Secret"[^\n]*?"(?:data|stringData)": ?\{([^{}]+)|Secret\{[^\n]*?Data:map\[string\]\[\](?:byte|uint8)\{([^{}]+)"#,
    ),
];

pub fn find(index: usize, text: &[u8]) -> impl Iterator<Item = Range<usize>> {
    static REGEXES: [OnceLock<Option<Regex>>; SHAPES.len()] = [const { OnceLock::new() }; SHAPES.len()];
    let shape = &SHAPES[index];
    let regex = REGEXES[index].get_or_init(|| Masker::compile(shape.regex).ok());
    regex.iter().flat_map(|regex| last_groups(regex, text)).filter_map(|span| (shape.refine)(text, span))
}

/// The start of a credential at the very end of a text, too short for its shape to be known.
pub fn find_cut_off(text: &[u8]) -> Option<Range<usize>> {
    static CUT_OFF: LazyLock<Option<Regex>> = LazyLock::new(|| {
        let prefixes =
            r"eyJ|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|hv[sbr]\.|K10|AKIA|ASIA|AIza|ya29\.|sha256~|AQ[A-D]";
        Masker::compile(&format!(r#"(?:://[^\s/:"\[]*:(\d*[^\s\d/"][^\s"]*)|\b((?:{prefixes})[\w+/.:=-]*))\z"#)).ok()
    });
    last_groups(CUT_OFF.as_ref()?, text).next()
}

/// The span runs from the colon to the word's last `@`. But `host:5000/app@sha256:…` has no password.
fn password_in_url(text: &[u8], span: Range<usize>) -> Option<Range<usize>> {
    let after_digits = text[span.clone()].iter().position(|byte| !byte.is_ascii_digit())?;
    let is_port = after_digits > 0 && after_digits <= 5 && b"/,".contains(&text[span.start + after_digits]);
    let end = span.clone().rev().find(|at| text[*at] == b'@' && !text[*at..].starts_with(b"@sha256:"))?;
    (!is_port).then_some(span.start..end)
}

fn if_random(text: &[u8], span: Range<usize>) -> Option<Range<usize>> {
    super::field::looks_random(&text[span.clone()]).then_some(span)
}

fn if_has_digit(text: &[u8], span: Range<usize>) -> Option<Range<usize>> {
    text[span.clone()].iter().any(u8::is_ascii_digit).then_some(span)
}
