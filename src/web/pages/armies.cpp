// The armies and the cards: two pages whose forms each write one sentence on the seat's sheet.

#include "cursus/core/rewording.hpp"
#include "cursus/core/wording.hpp"
#include "web/pages/ordering.hpp"
#include "web/pages/tabletop.hpp"

namespace cursus::web::pages {
namespace {

net::Response show_holdings(const Visit& visit, const std::string& page, const Refusal* refusal = nullptr) {
  if (std::ranges::count(visit.situation.without, page) > 0)
    throw Refusal(Cause::not_found, "This campaign has no such page.");
  const auto table = tabletop_of(visit);
  Json values = page == "cards" ? table->cards(visit.caller.seat) : table->armies(visit.caller.seat);
  const host::Acknowledgement sheet = visit.host.reviewed_sheet(visit.caller);
  values.update({{"page", page},
                 {"revision", sheet.revision},
                 {"can_undo", sheet.can_undo && !visit.situation.over},
                 {"treasury", table->treasury(visit.caller.seat)},
                 {"error", refusal != nullptr ? refusal->what() : ""},
                 {"typed_name", visit.field("name")}});
  const auto game = host::Lookups(visit.host).game_of(visit.caller);
  for (const Reading& order : sheet.receipt.orders) {
    if (game->language().matter_of(visit.caller.seat, order.order).page == page && !visit.situation.over)
      values["ordered"].push_back(
          {{"id", order.id}, {"sentence", order.sentence}, {"reading", order.reading}});
  }
  if (values.contains("forces")) {
    for (Json& force : values["forces"]) {
      for (Json& row : force["rows"]) row["on"] = row["id"] == visit.field("unit");
    }
  }
  return show(visit, {.file = page + ".html",
                      .title = reworded(visit.situation.words, capitalised(page)),
                      .values = std::move(values),
                      .styles = {"tabletop.css"},
                      .status = status_for(refusal)});
}

net::Response change_sheet(const Visit& visit, const std::string& page) {
  try {
    if (const auto news = remove_or_undo(visit)) return redirect(visit, visit.url(page), *news);
    const std::string unit = visit.field("unit");
    return order_and_return(
        visit, unit.empty() ? visit.field("sentence") : tabletop_of(visit)->naming(unit, visit.field("name")),
        page);
  } catch (const Refusal& refusal) {
    return show_holdings(visit, page, &refusal);
  }
}

}  // namespace

net::Response armies(const Visit& visit) { return show_holdings(visit, "armies"); }
net::Response order_for_armies(const Visit& visit) { return change_sheet(visit, "armies"); }
net::Response cards(const Visit& visit) { return show_holdings(visit, "cards"); }
net::Response order_for_cards(const Visit& visit) { return change_sheet(visit, "cards"); }

}  // namespace cursus::web::pages
