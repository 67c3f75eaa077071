use super::*;
use crate::server::Database;

#[tokio::test]
async fn the_watchers_of_a_room_share_one_copy_of_it() {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::open(&Database::Sqlite(folder.path().join("rooms"))).await.unwrap();
    let hub = Hub::start(store, Retention { keep_days: 1, max_rooms: 0 }).await;
    let (token, setup) = ("t".repeat(22).parse().unwrap(), "dots".parse().unwrap());
    let code = hub.create(token, Name::default(), &setup).await.unwrap().code();

    let (first, _watching) = hub.watch(code).await.unwrap();
    let (second, _) = hub.watch(code).await.unwrap();
    assert!(Arc::ptr_eq(&first, &second));
}
