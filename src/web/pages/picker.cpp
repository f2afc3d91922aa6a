// The roster picker. The server does all the counting, so it is the same with and without a script.

#include "web/pages/ordering.hpp"
#include "web/pages/tabletop.hpp"

namespace cursus::web::pages {
namespace {

constexpr std::string_view unit_field = "unit/";

/// A count that cannot be read is left out, and `error` says so.
Selection posted_selection(const Visit& visit, std::string& error) {
  const auto count = [&](const std::string& text, const std::string& what) {
    try {
      return posted_count(text, what);
    } catch (const Refusal& refusal) {
      error = refusal.what();
      return 0;
    }
  };
  Selection selection{.muster = visit.path.at("muster"),
                      .strength = count(visit.field("strength"), "the size")};
  for (const auto& [type, text] : fields_under(visit.form, unit_field))
    selection.units[type] = count(text, type);
  return selection;
}

Json picker_values(const Visit& visit) {
  std::string error;
  Json values = tabletop_of(visit)->picker(visit.caller.seat, posted_selection(visit, error));
  for (const auto& [type, text] : fields_under(visit.form, unit_field)) {
    for (Json& row : values["types"]) {
      if (row["type"] == type) row["chosen"] = text;
    }
  }
  values["error"] = error;
  return values;
}

void add_read_back(const Visit& visit, Json& values) {
  if (!values.value("error", "").empty() || values.value("sentence", "").empty()) return;
  try {
    const host::Acknowledgement plan = visit.host.check(
        visit.caller,
        {.turn = visit.situation.turn, .orders = values["sentence"].get<std::string>(), .amends = true});
    if (!plan.receipt.problems.empty()) values["error"] = plan.receipt.problems.front().message;
    for (const host::SheetChange& change : plan.changes) {
      const auto order = std::ranges::find(plan.receipt.orders, change.id, &Reading::id);
      if (order != plan.receipt.orders.end()) values["reading"] = order->reading;
      if (!change.was.empty()) values["replaces"].push_back(change.was);
    }
  } catch (const Refusal& refusal) {
    values["error"] = refusal.what();
  }
}

net::Response show_picker(const Visit& visit, Json values, int status = 200) {
  const std::string title = values["title"];
  return show(visit, {.file = "picker.html",
                      .title = title,
                      .values = std::move(values),
                      .styles = {"tabletop.css"},
                      .scripts = {"picker.js"},
                      .status = status});
}

}  // namespace

net::Response picker(const Visit& visit) {
  Json values = picker_values(visit);
  add_read_back(visit, values);
  return show_picker(visit, std::move(values));
}

net::Response order_pick(const Visit& visit) {
  Json values = picker_values(visit);
  try {
    if (!values.value("error", "").empty()) throw Refusal(Cause::impossible, values["error"]);
    return order_and_return(visit, values["sentence"], "armies");
  } catch (const Refusal& refusal) {
    values["error"] = refusal.what();
    return show_picker(visit, std::move(values), status_for(refusal.cause()));
  }
}

}  // namespace cursus::web::pages
