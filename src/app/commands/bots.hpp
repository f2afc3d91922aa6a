#pragma once

#include "app/flags.hpp"

namespace cursus::app {

void add_odds(CLI::App& program);
void add_simulate(CLI::App& program);

}  // namespace cursus::app
