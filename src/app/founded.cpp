#include "app/founded.hpp"

#include <iostream>

#include <fmt/core.h>

namespace cursus::app {

void print_founded(const host::Founded& founded, const std::string& headline, bool json) {
  if (json) {
    Json made{{"campaign", founded.campaign},
              {"coordinator", founded.coordinator},
              {"seats", founded.seats},
              {"reply_to", founded.reply_to}};
    for (const host::Founded::Partner& partner : founded.partners)
      made["partners"].push_back({{"seat", partner.seat},
                                  {"name", partner.name},
                                  {"address", partner.address},
                                  {"token", partner.token}});
    std::cout << made << '\n';
  } else {
    std::cout << fmt::format(
        "{}\nIt is served at /api/v1/campaigns/{}\n\n"
        "Give each token to its holder alone. They cannot be shown again.\n  {:<16}{}\n",
        headline, founded.campaign, coordinator_seat, founded.coordinator);
    for (const auto& [seat, token] : founded.seats) std::cout << fmt::format("  {:<15} {}\n", seat, token);
    for (const host::Founded::Partner& partner : founded.partners)
      std::cout << fmt::format("  {:<15} {}  for {}\n", partner.seat, partner.token,
                               partner.address.empty() ? partner.name : partner.address);
    if (!founded.reply_to.empty()) std::cout << "\nEach player's private address for orders:\n";
    for (const auto& [seat, address] : founded.reply_to)
      std::cout << fmt::format("  {:<15} {}\n", seat, address);
  }
  if (!std::cout.flush())
    throw std::runtime_error("The campaign was made, but its tokens could not be printed.");
}

}  // namespace cursus::app
