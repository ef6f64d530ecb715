fn main() {
    patolli::game(|| Box::pin(async { load().await.is_ok() }));
}

/// `crates/bindgen` moves whatever only this function reaches into `lazy.wasm`, which a call to it first loads.
#[cfg(feature = "split")]
#[wasm_split_helpers::wasm_split(lazy, fallible)]
fn load() -> Result<(), wasm_split_helpers::SplitLoaderError> {
    patolli::provide_lazy_parts();
    Ok(())
}

#[cfg(not(feature = "split"))]
async fn load() -> Result<(), std::convert::Infallible> {
    patolli::provide_lazy_parts();
    Ok(())
}
