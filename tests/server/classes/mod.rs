//! Classes, through the API.

mod faults;
mod homework;
mod limits;
mod members;
mod privacy;
mod rounds;
mod wall;
