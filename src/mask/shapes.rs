//! Credentials that are known by their own shape, or by the notation around them.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use regex::bytes::Regex;

use super::field::{has_letters_and_digits, is_no_value, is_prose, is_scrambled, looks_random};
use super::names::is_one_of;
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

pub const SHAPES: [Shape; 32] = [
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
    Shape { cues: &["@"], regex: r#"://[^\s/:"\[]*:([^\s"]+@)"#, refine: password_in_url },
    // A token in place of a URL's user, the DSNs of Go's MySQL driver and of Oracle, and a proxy with no scheme.
    shape(&["@"], r"://([\w-]{20,})@|\w:(\S+)@(?:tcp|unix)\(|(?i:proxy)=\w+:([^\s/]+)@|:thin:\w+/(\S+)@"),
    Shape { cues: &["@"], regex: r"://(\w{10,19})@", refine: if_scrambled },
    // What a login hands back in a URL: OAuth's code, and the tickets of CAS and SAML.
    Shape {
        cues: &["code=", "code_verifier=", "ticket=", "SAMLResponse="],
        regex: r"(?:[?&#]|\\u0026|&amp;)(?:(?:device_)?code|code_verifier|ticket|SAMLResponse)=([\w.~%/+=-]{6,})",
        refine: if_no_word,
    },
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
    // The keys that unseal Vault.
    Shape {
        cues: &["unseal", "recovery"],
        regex: r#"(?i:(?:unseal|recovery) key)(?: \d+| \(will be hidden\))?: +([\w+/=]{12,})|(?:operator|vault) unseal(?: +-\S+)* +["']?([\w+/=]{12,})|(?:unseal|recovery)_keys_(?:b64|hex)\\*": ?\[\s*\\*"([^\]]*[\w+/=])"#,
        refine: if_no_word,
    },
    // Docker Swarm, Terraform Cloud, Atlassian, NVIDIA, and GitLab's jobs, triggers and agents.
    shape(
        &["SWMTKN-", "SWMKEY-", ".atlasv1.", "ATATT3", "nvapi-", "glcbt-", "glptt-", "glagent-"],
        r"\b(?:SWM(?:TKN|KEY)-1-[\w+/-]{30,}|\w{14}\.atlasv1\.[\w=-]{30,}|ATATT3[\w=-]{30,}|(?:nvapi|glcbt|glptt|glagent)-[\w-]{20,})",
    ),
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
    // Samba's `-U user%password`.
    shape(
        &[" -U", " --user"],
        r#"\b(?:smb[a-z]+|rpcclient|samba-tool|net (?:ads|rpc))\b[^\n|;]*? (?:-U ?|--user(?:name)?[ =])(?:"[^"%]*%([^"]+)|'[^'%]*%([^']+)|[^\s%]*%([^\s"']+))"#,
    ),
    // Programs that take a password as one argument among others.
    Shape {
        cues: &["alias set", "host add", "htpasswd", "rabbitmqctl", "sqlcmd"],
        regex: r#"\b(?:(?:alias set|config host add)(?: +--\S+)* +\S+ +\S+://\S+ +\S+|htpasswd(?: +-\w+)* +-[a-zA-Z]*(?:nB?b|bB?n)[a-zA-Z]* +\S+|htpasswd(?: +-\w+)* +-[cBms]*b[cBms]*(?: +-[cBms]+)* +[^\s-]\S* +\S+|rabbitmqctl (?:add_user|change_password|authenticate_user) +\S+|sqlcmd\b[^\n|;]*? -P) +("[^"]+"|'[^']+'|[^\s"']+)"#,
        refine: if_value,
    },
    // A password that is piped to a program.
    Shape {
        cues: &["chpasswd", "-stdin", "sudo -S"],
        regex: r#"\becho (?:-n )?(?:["']?[\w.-]+:([^\s"'|]+)["']? *\| *(?:sudo )?chpasswd|["']?([^\s"'|]+)["']? *\|[^\n|;]*?(?:--password-stdin|--stdin|sudo -S))"#,
        refine: if_value,
    },
    // SNMP's community, and the pass phrases of its version 3.
    Shape {
        cues: &["community"],
        regex: r#"(?:(?i:community(?:[_-]?string)?)(?:=|\\*": ?)|(?:(?m:^)|  |(?i:snmp)[ _.-]?)(?i:community): +|\br[ow]community6? +|snmp-server community +)\\*["']?([^\s"',;&\\{}]+)"#,
        refine: if_snmp_community,
    },
    shape(
        &["snmp"],
        r#"\bsnmp(?:bulk)?(?:walk|get|getnext|set|trap|table)\b[^\n|;]*? -[cAX] ?("[^"]+"|'[^']+'|[^\s"']+(?:[^\n|;]*? -[AX] ?[^\s"']+)?)"#,
    ),
    // Redis's `AUTH [user] password`, as it is typed and as `MONITOR` prints it.
    Shape {
        cues: &["redis", "valkey", "\"AUTH\" "],
        regex: r#"(?:(?i:redis|valkey)[^\n]{0,80}?\bAUTH|(?:redis|valkey)-cli\b[^\n|;]*? auth) +["']?([^\s"']+(?: [^\s"']+)?)|"AUTH" "([^"\s]+(?:" "[^"\s]+)?)"#,
        refine: redis_password,
    },
    shape(&["identified "], r#"(?i:identified (?:with \w+ )?by) +('[^']+'|"[^"]+")"#),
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
    let may_be_port = after_digits > 0 && after_digits <= 5 && b"/,".contains(&text[span.start + after_digits]);
    let end = span.clone().rev().find(|at| text[*at] == b'@' && !is_digest(&text[at + 1..]))?;
    (!may_be_port || !is_port_and_path(&text[..span.start - 1], &text[span.start..end])).then_some(span.start..end)
}

fn is_digest(text: &[u8]) -> bool {
    text.starts_with(b"sha256:") || text.starts_with(b"sha512:")
}

/// Tells `https://api.example:443/users/bob@example.com` from `postgres://bob:123/x@db`. `before` ends at the colon,
/// and `rest` runs from there to the `@`.
fn is_port_and_path(before: &[u8], rest: &[u8]) -> bool {
    let (scheme, host) = before.split_at(before.iter().rposition(|byte| *byte == b'/').map_or(0, |at| at + 1));
    let is_web = ["http://", "https://", "ws://", "wss://"].iter().any(|it| scheme.ends_with(it.as_bytes()));
    let is_host = host.contains(&b'.') || host == b"localhost";
    let has_folders = rest.iter().filter(|byte| **byte == b'/').count() > 1;
    let has_query = rest.contains(&b'?') && rest.contains(&b'=');
    has_query || rest.ends_with(b"/") || (is_web && (is_host || has_folders)) || (is_host && has_folders)
}

/// The span is the one or two words after `AUTH`. They may be a user and a password, or the rest of a sentence.
fn redis_password(text: &[u8], span: Range<usize>) -> Option<Range<usize>> {
    const SEQUELS: &str = "command called requires needed enabled disabled with without to for on and or was ok \
        succeeded successful success failure rejected denied timeout timed password token <password>";
    let mut words = text[span.clone()].split(|byte| *byte == b' ');
    let (first, second) = (words.next()?, words.next().unwrap_or_default());
    let word = &first[..first.iter().rposition(|byte| !b".,;)".contains(byte))? + 1];
    let is_sentence = is_prose(word) || SEQUELS.split(' ').any(|sequel| is_one_of(word, &[sequel]));
    let has_user = first == b"default" || second.starts_with(b"\"") || has_letters_and_digits(second);
    (!is_sentence && (word.len() == 1 || !is_no_value(word)))
        .then(|| if has_user { span } else { span.start..span.start + first.len() })
}

/// BGP has communities too, which are no secret: `65535:65282`, `no-export`.
fn if_snmp_community(text: &[u8], span: Range<usize>) -> Option<Range<usize>> {
    let value = &text[span.clone()];
    let is_number = value.contains(&b':') && value.iter().all(|byte| byte.is_ascii_digit() || b":[]".contains(byte));
    let is_bgp = is_number || value.starts_with(b"no-") || value.starts_with(b"large:");
    if_value(text, span).filter(|_| !is_bgp && !is_prose(value) && !value.starts_with(b"["))
}

fn if_value(text: &[u8], span: Range<usize>) -> Option<Range<usize>> {
    (!is_no_value(&text[span.clone()])).then_some(span)
}

fn if_no_word(text: &[u8], span: Range<usize>) -> Option<Range<usize>> {
    (has_letters_and_digits(&text[span.clone()]) || looks_random(&text[span.clone()])).then_some(span)
}

fn if_scrambled(text: &[u8], span: Range<usize>) -> Option<Range<usize>> {
    is_scrambled(&text[span.clone()]).then_some(span)
}

fn if_random(text: &[u8], span: Range<usize>) -> Option<Range<usize>> {
    looks_random(&text[span.clone()]).then_some(span)
}

fn if_has_digit(text: &[u8], span: Range<usize>) -> Option<Range<usize>> {
    text[span.clone()].iter().any(u8::is_ascii_digit).then_some(span)
}
