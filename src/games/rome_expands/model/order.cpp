#include "games/rome_expands/model/order.hpp"

#include <array>

namespace cursus::rome_expands {
namespace {

constexpr std::array verb_table{
    VerbFacts{"swap", Ask::swap, "Always swap for a better card"},
    VerbFacts{"keep_card", Ask::swap, "Always keep my card"},
    VerbFacts{"move", Ask::move},
    VerbFacts{"attack", Ask::move},
    VerbFacts{"attack_army", Ask::move},
    VerbFacts{"relieve", Ask::move},
    VerbFacts{"hold", Ask::move, "Always hold"},
    VerbFacts{"lift_siege", Ask::move},
    VerbFacts{"go_defensive", Ask::move, "Always go defensive"},
    VerbFacts{"give_battle", Ask::reaction, "Always give battle"},
    VerbFacts{"support_siege", Ask::reaction, "Always support the siege"},
    VerbFacts{"take_siege", Ask::reaction, "Always take the siege unsupported"},
    VerbFacts{"grant_leave", Ask::leave, "Always grant leave"},
    VerbFacts{"refuse_leave", Ask::leave, "Always refuse leave"},
    VerbFacts{"grant_passage", Ask::passage, "Always grant passage"},
    VerbFacts{"refuse_passage", Ask::passage, "Always refuse passage"},
    VerbFacts{"levy", Ask::levy, "Always call on my vassals"},
    VerbFacts{"spare", Ask::levy, "Always spare my vassals"},
    VerbFacts{"send_contingent", Ask::contingent, "Always send a contingent"},
    VerbFacts{"withhold", Ask::contingent, "Always withhold my contingent"},
    VerbFacts{"report", Ask::battle},
    VerbFacts{"roll", Ask::battle, "Always roll the battle"},
    VerbFacts{"confirm", Ask::confirm},
    VerbFacts{"dispute", Ask::confirm},
    VerbFacts{"withdraw"},
    VerbFacts{"resupply", Ask::winter, "Always resupply"},
    VerbFacts{"keep_siege", Ask::winter, "Always keep up the siege"},
    VerbFacts{"go_without", Ask::winter},
    VerbFacts{"ally"},
    VerbFacts{"pact"},
    VerbFacts{"challenge"},
    VerbFacts{"decline"},
    VerbFacts{"ask_passage"},
    VerbFacts{"command"},
    VerbFacts{"betray"},
    VerbFacts{"open_gates"},
    VerbFacts{"arrival"},
    VerbFacts{"muster"},
    VerbFacts{"cancel"},
    VerbFacts{"forget"},
    VerbFacts{"take_default"},
    VerbFacts{"take_defaults"},
};
static_assert(verb_table.size() == static_cast<std::size_t>(Verb::take_defaults) + 1);

}  // namespace

const VerbFacts& facts_of(Verb verb) { return verb_table.at(static_cast<std::size_t>(verb)); }

const std::vector<std::string_view>& verb_ids() {
  static const std::vector<std::string_view> ids = [] {
    std::vector<std::string_view> all;
    all.reserve(verb_table.size());
    for (const VerbFacts& verb : verb_table) all.push_back(verb.id);
    return all;
  }();
  return ids;
}

const std::vector<std::string_view>& ask_ids() {
  static const std::vector<std::string_view> ids{"swap", "move",       "reaction", "leave",   "passage",
                                                 "levy", "contingent", "battle",   "confirm", "winter"};
  return ids;
}

}  // namespace cursus::rome_expands
