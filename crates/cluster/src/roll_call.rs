//! Coordinators ask who is there, so that both sides can say why no work is being done. Call and answer are each a version
//! as plain text, which every release understands.

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use async_nats::{Client, Message};
use futures_util::StreamExt;
use tokio::time::{Instant, timeout_at};

use crate::Notice;

const SUBJECT: &str = "tavola.roll-call";
const BETWEEN_CALLS: Duration = Duration::from_secs(2);

fn version_in(message: &Message) -> String {
    String::from_utf8_lossy(&message.payload).chars().take(64).collect()
}

pub async fn call(client: Client, version: String, notice: Notice) -> Result<()> {
    let inbox = client.new_inbox();
    let (mut answers, mut foreign, mut had_workers) = (client.subscribe(inbox.clone()).await?, HashSet::new(), true);
    loop {
        client.publish_with_reply(SUBJECT, inbox.clone(), version.clone().into()).await?;
        let (end, mut has_workers) = (Instant::now() + BETWEEN_CALLS, false);
        while let Ok(Some(answer)) = timeout_at(end, answers.next()).await {
            // The server's own answer, that nobody listens, is empty.
            let theirs = version_in(&answer);
            has_workers |= theirs == version;
            if theirs != version && !theirs.is_empty() && foreign.insert(theirs.clone()) {
                notice(&format!("a worker of version {theirs} is turned away: this job needs {version}"));
            }
        }
        if had_workers && !has_workers {
            notice("waiting for a worker: start one with tavola worker --nats URL");
        }
        had_workers = has_workers;
        tokio::time::sleep_until(end).await;
    }
}

pub async fn answer(client: Client, version: String, notice: Notice) -> Result<()> {
    let (mut calls, mut foreign) = (client.subscribe(SUBJECT).await?, HashSet::new());
    while let Some(call) = calls.next().await {
        let theirs = version_in(&call);
        if theirs != version && foreign.insert(theirs.clone()) {
            notice(&format!("turned away from a job of version {theirs}: this worker is {version}"));
        }
        if let Some(inbox) = call.reply {
            client.publish(inbox, version.clone().into()).await?;
        }
    }
    Ok(())
}
