#pragma once

#include <string>

#include "app/rule_sets.hpp"
#include "app/system.hpp"
#include "cursus/host/host.hpp"
#include "cursus/store/store.hpp"

namespace cursus::app {

/// A database as a command opens it: with this program's rule sets, and the system's clock.
struct Database {
  explicit Database(const std::string& file, const store::Store::Options& options = {})
      : store(file, options) {}

  store::Store store;
  host::Host host{store, rule_sets(), system_time};
};

}  // namespace cursus::app
