#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cursus/core/time.hpp"

namespace cursus::host {
class Host;
}

namespace cursus::app {

enum class Health { well, note, wrong };

using Diagnosis = std::function<void(Health, const std::string&)>;

/// Checks its chain, dice and snapshots, as `import` would. Throws what is wrong.
void check_campaign(host::Host& host, const std::string& id);

/// Tells each finding as it is made. It changes nothing in the database, and does not migrate it.
void consult_doctor(const std::optional<std::string>& config, const std::optional<std::string>& database,
                    Time now, const Diagnosis& tell);

}  // namespace cursus::app
