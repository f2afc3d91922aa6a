#include "cursus/tabletop/filing.hpp"

#include <fmt/core.h>

#include "cursus/core/refusal.hpp"

namespace cursus::tabletop {
namespace {

std::string_view words_of_bar(Bar bar) {
  switch (bar) {
    case Bar::repeated:
      return "Your side has reported that result of {0} already. {1} can confirm or dispute it.";
    case Bar::no_losses:
      return R"({1} has reported the same outcome of {0}, with losses. If they are right, write "{2}". )"
             "If not, report it again with the losses as you have them.";
    case Bar::reported:
      return "A result of {0} is in already, so it is too late to concede. The side that reported it can "
             "withdraw it.";
    case Bar::nothing_reported:
      return "No result of {0} has been reported. To report it, say who won and what each side lost.";
    case Bar::own_report: return "Your side reported {0}, so it is for {1} to answer.";
    case Bar::disputed: return "The result of {0} is disputed already.";
    case Bar::nothing_to_withdraw: break;
  }
  return R"(Your side has no report of {0} to withdraw. To end a dispute of {1}'s, write "{2}".)";
}

}  // namespace

void refuse_for(Bar bar, const Names& names) {
  throw Refusal(Cause::impossible,
                fmt::format(fmt::runtime(words_of_bar(bar)), names.battle, names.opponent, names.confirm));
}

std::string wait_for_result(std::string_view battle, bool disputed) {
  return disputed
             ? fmt::format("The result of {} is disputed, and waits for a ruling. Forcing the turn rolls it.",
                           battle)
             : fmt::format("The result of {} waits to be confirmed. Forcing the turn lets it stand.", battle);
}

}  // namespace cursus::tabletop
