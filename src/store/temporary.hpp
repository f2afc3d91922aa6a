#pragma once

#include <memory>

#include <SQLiteCpp/Exception.h>

#include "store/connection.hpp"

namespace cursus::store {

/// An empty database that SQLite moves from memory to a nameless file as it grows.
std::shared_ptr<Connection> temporary_database();
/// Throws Unavailable, with what the host can do about it.
[[noreturn]] void explain_temporary(const SQLite::Exception& error);

}  // namespace cursus::store
