mod advice;
mod claims;
mod reasons;
mod reviews;
mod support;
