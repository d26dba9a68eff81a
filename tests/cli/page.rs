//! The committed page: `cargo test --test cli -- --ignored page::`.

#[path = "../../xtask/src/stamp.rs"]
mod stamp;

#[test]
#[ignore = "fails until the page is rebuilt, which ends a piece of work"]
fn it_is_as_new_as_its_sources() {
    let is_fresh = crate::text(stamp::STAMP) == stamp::sources_hash().unwrap();
    assert!(is_fresh, "web/dist is older than its sources: run cargo xtask web");
}
