//! The page's wasm: the library's exports, and nothing more.

use gridplay as _;
