//! Each way in which a NATS server asks who is calling.

use base64::prelude::*;
use nkeys::KeyPair;
use serde_json::json;

use super::*;

#[test]
#[ignore = "needs nats-server and openssl"]
fn passwords_and_tls_are_needed_where_the_server_asks() {
    let keys = Scratch::new();
    let [certificate, key] = ["certificate.pem", "key.pem"].map(|name| keys.path(name));
    let request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1 \
                   -addext basicConstraints=critical,CA:FALSE";
    Command::new("openssl").args(request.split(' ')).args(["-out", &certificate, "-keyout", &key]).assert().success();
    let identity = ["--tlscert", &certificate, "--tlskey", &key];
    let options = ["-js", "--user", "ann", "--pass", "s@cret", "--tlsverify", "--tlscacert", &certificate];
    let nats = Nats::with(&[&options[..], &identity].concat());
    let [right, wrong, bare] = ["ann:s%40cret@", "ann:guess@", ""].map(|user| format!("tls://{user}{}", nats.address));
    let secure = [&identity[..], &["--tlsca", &certificate]].concat();

    assert!(refusal(&["worker", "--nats", &right]).contains("certificate"));
    let message = refusal(&[&["worker", "--nats", &wrong], &secure[..]].concat());
    assert!(message.contains("authorization") && !message.contains("guess"), "{message}");
    let mut worker = Running::of(spawn(&[&["worker", "--json", "--nats", &right], &secure[..]].concat()));
    worker.says("is ready");
    let job = ["compete", "random", "random", "--matches", "4", "--nats", &bare];
    tavola(&[&job[..], &secure].concat()).envs([("NATS_USER", "ann"), ("NATS_PASSWORD", "s@cret")]).assert().success();
    assert_eq!(worker.retire()["batches"], 2);
}

fn configured(settings: &str) -> Nats {
    Nats::with(&["-js", "-c", &Scratch::new().file("nats.conf", settings)])
}

/// A worker and a job get in with `right`, and nobody does with `wrong` or with nothing.
fn admits_only(nats: &Nats, right: &[&str], wrong: &[&str]) {
    for words in [wrong, &["--nats", &nats.url]] {
        let message = refusal(&[&["worker"], words].concat());
        assert!(message.contains("authorization"), "{message}");
    }
    let mut worker = Running::of(spawn(&[&["worker", "--json"], right].concat()));
    worker.says("is ready");
    stdout(&[&["compete", "random", NET, "--matches", "4", "--length", "1"], right].concat());
    assert_eq!(worker.retire()["batches"], 2);
}

#[test]
#[ignore = "needs nats-server"]
fn a_token_goes_in_the_address_or_the_environment() {
    let nats = Nats::with(&["-js", "--auth", "s3cret"]);
    let [right, wrong] = ["s3cret", "guess"].map(|token| format!("nats://{token}@{}", nats.address));
    admits_only(&nats, &["--nats", &right], &["--nats", &wrong]);
    let mut worker = Running::of(spawn(&["worker", "--nats", &right]));
    worker.says("is ready");
    tavola(&nats.on(&["compete", "random", "random", "--matches", "2"])).env("NATS_TOKEN", "s3cret").assert().success();
}

#[test]
#[ignore = "needs nats-server"]
fn an_nkey_is_read_from_a_file_that_may_hold_its_public_key_too() {
    let user = KeyPair::new_user();
    let nats = configured(&format!("authorization {{ users: [{{ nkey: {} }}] }}", user.public_key()));
    let right = nats.scratch.file("right.nk", format!("{}\r\n{}\r\n", user.seed().unwrap(), user.public_key()));
    let wrong = nats.scratch.file("wrong.nk", KeyPair::new_user().seed().unwrap());
    admits_only(&nats, &nats.on(&["--nkey", &right]), &nats.on(&["--nkey", &wrong]));
    let public = nats.scratch.file("public.nk", user.public_key());
    assert!(refusal(&nats.on(&["worker", "--nkey", &public])).contains("holds no user's seed"));
}

/// A NATS JWT of version 2.
fn vouch(issuer: &KeyPair, subject: &KeyPair, mut claims: Value) -> String {
    claims["version"] = 2.into();
    let claims = json!({ "iat": 1, "iss": issuer.public_key(), "sub": subject.public_key(), "nats": claims });
    let parts = [json!({ "typ": "JWT", "alg": "ed25519-nkey" }), claims];
    let text = parts.map(|part| BASE64_URL_SAFE_NO_PAD.encode(part.to_string())).join(".");
    format!("{text}.{}", BASE64_URL_SAFE_NO_PAD.encode(issuer.sign(text.as_bytes()).unwrap()))
}

fn credentials(account: &KeyPair) -> String {
    let user = KeyPair::new_user();
    let jwt = vouch(account, &user, json!({ "type": "user", "subs": -1, "data": -1, "payload": -1 }));
    let block = |name, text| format!("-----BEGIN {name}-----\r\n{text}\r\n------END {name}------\r\n\r\n");
    block("NATS USER JWT", jwt) + &block("USER NKEY SEED", user.seed().unwrap())
}

#[test]
#[ignore = "needs nats-server"]
fn a_credentials_file_opens_an_operator_s_account() {
    let (operator, system, account) = (KeyPair::new_operator(), KeyPair::new_account(), KeyPair::new_account());
    let unlimited = ["subs", "data", "payload", "conn", "mem_storage", "disk_storage", "streams", "consumer"];
    let limits: serde_json::Map<_, _> = unlimited.into_iter().map(|name| (name.into(), (-1).into())).collect();
    let settings = json!({
        "operator": vouch(&operator, &operator, json!({ "type": "operator" })),
        "system_account": system.public_key(),
        "resolver": "MEMORY",
        "resolver_preload": {
            system.public_key(): vouch(&operator, &system, json!({ "type": "account" })),
            account.public_key(): vouch(&operator, &account, json!({ "type": "account", "limits": limits })),
        },
    });
    let nats = configured(&format!("{settings:#}"));
    let right = nats.scratch.file("right.creds", credentials(&account));
    let wrong = nats.scratch.file("wrong.creds", credentials(&KeyPair::new_account()));
    admits_only(&nats, &nats.on(&["--creds", &right]), &nats.on(&["--creds", &wrong]));
    let empty = nats.scratch.file("empty.creds", "");
    assert!(refusal(&nats.on(&["worker", "--creds", &empty])).contains("cannot use"));
}
