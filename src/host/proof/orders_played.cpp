#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "host/proof/checks.hpp"
#include "host/proof/differences.hpp"
#include "host/turns/journal.hpp"

namespace cursus::host::proof {
namespace {

/// A resolution keeps each order with its sentence, and the other kinds keep the order alone.
Json as_played(const Dossier::Sheet& sheet, bool with_sources) {
  Json orders = Json::array();
  for (const Reading& reading : sheet.orders)
    orders.push_back(with_sources ? order_input(reading) : reading.order);
  return orders;
}

}  // namespace

void check_orders_played(const Dossier& dossier, const Dossier::Entry& entry,
                         const std::vector<Dossier::Sheet>& of_its_turn) {
  const bool resolves = entry.kind == entry_kind::resolution;
  std::map<Seat, std::vector<const Dossier::Sheet*>> revisions;
  for (const Dossier::Sheet& sheet : of_its_turn) revisions[sheet.seat].push_back(&sheet);
  // Only the resolution that stands is known to come after every revision.
  const bool comes_last = resolves && dossier.turns[entry.turn].closed_by == entry.index;
  if (comes_last) {
    for (auto& [seat, sheets] : revisions) {
      sheets = {std::ranges::max(sheets, {}, [](const Dossier::Sheet* sheet) { return sheet->revision; })};
      if (sheets[0]->sent && !entry.input().at("sheets").has(seat))
        differs(entry.title, fmt::format("{} sent a sheet of orders, and it was not played.", seat));
    }
  }
  for (const auto& [seat, input] : entry.input().members("sheets")) {
    const Json& played = input.json();
    std::vector<const Dossier::Sheet*>& sheets = revisions[seat];
    // Only a sheet's latest revisions are kept, so the one that stood then may be gone.
    const auto first = std::ranges::min_element(sheets, {}, &Dossier::Sheet::revision);
    if (!comes_last && first != sheets.end() && (*first)->revision > 1 &&
        (*first)->received_at.time_since_epoch().count() >= entry.json.at("now").json())
      continue;
    std::erase_if(sheets, [](const Dossier::Sheet* sheet) { return !sheet->sent; });
    if (sheets.empty()) differs(entry.title, fmt::format("orders were played for {}, who sent none.", seat));
    if (std::ranges::any_of(
            sheets, [&](const Dossier::Sheet* sheet) { return as_played(*sheet, resolves) == played; }))
      continue;
    expect_same(
        fmt::format("{}, against revision {} of {}'s sheet", entry.title, sheets.back()->revision, seat),
        "the orders played", played, as_played(*sheets.back(), resolves));
  }
}

}  // namespace cursus::host::proof
