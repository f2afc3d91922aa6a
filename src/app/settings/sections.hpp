#pragma once

#include "app/settings.hpp"
#include "cursus/core/json.hpp"

// Each reads one table of the settings file.
namespace cursus::app {

void read_server(const Input& server, Settings& settings);
void read_chat(const Input& chat, Settings& settings);
void read_limits(const Input& limits, Settings& settings);

}  // namespace cursus::app
