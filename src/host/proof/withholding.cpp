#include "host/proof/withholding.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "cursus/core/event_json.hpp"
#include "host/campaigns/secrets.hpp"
#include "host/proof/dossier.hpp"
#include "host/proof/format.hpp"
#include "host/sheets/sheet.hpp"
#include "host/turns/clock.hpp"

namespace cursus::host::proof {
namespace {

/// The orders of a seat in a turn, in whichever attempt or revision.
using SheetKey = Digest;

SheetKey sheet_key(const std::string& turn, const Seat& seat, const std::vector<Json>& orders) {
  return sha256(Json::array({turn, seat, orders}).dump());
}

/// All that comes of an entry between deadlines, were these the sealed sheets.
Json outcome_with(const Dossier& dossier, const Dossier::Entry& entry, const Game& before,
                  const Sheets& sheets) {
  const Json& input = entry.input().json();
  KeyedDice dice = dossier.turns[entry.turn].dice();
  const Time now(std::chrono::seconds(entry.now.get<std::int64_t>()));
  const Occasion occasion{.sheets = sheets, .dice = dice, .now = now, .clock = clock_in(entry.input())};
  const std::unique_ptr<Game> game = before.clone();
  Json outcome = Json::array();
  try {
    const Events events = entry.kind == entry_kind::act
                              ? game->act(input.at("actor").get<Seat>(), input.at("order"), occasion)
                              : game->catch_up(occasion);
    for (const Event& event : events) outcome.push_back(event_json(event));
    outcome.push_back(game->save());
  } catch (const Refusal&) {
    return nullptr;
  }
  return outcome;
}

class Withholder {
 public:
  Withholder(const Dossier& dossier, const Rules& rules) : dossier_(dossier), rules_(rules) {
    for (const Dossier::Link& link : dossier.journal) {
      if (link.kind != entry_kind::resolution) continue;
      const Dossier::Entry entry = dossier.entry(link.index);
      for (const auto& [seat, sheet] : entry.input().members("sheets")) {
        std::vector<Json> orders;
        for (const Json& played : sheet.json()) orders.push_back(played.at("order"));
        played_.insert(sheet_key(dossier.turns[entry.turn].name, seat, orders));
      }
    }
    for (const Dossier::Link& link : dossier.journal) {
      if (carries_sheets(link)) find_what_mattered(dossier.entry(link.index));
    }
    for (std::size_t position = 0; position < dossier.file.size("sheets"); ++position) {
      const Dossier::Sheet sheet = dossier.sheet(position);
      int& last = last_revisions_[{sheet.turn, sheet.seat}];
      last = std::max(last, sheet.revision);
    }
    new_hashes_[Json()] = Json();  // the start has no parent
  }

  /// Entries are asked for oldest first.
  Json entry_shown(std::size_t index) {
    const Dossier::Entry entry = dossier_.entry(index);
    Json json = entry.json.json();
    if (carries_sheets(entry)) json["input"]["sheets"] = sheets_shown(entry);
    std::erase_if(json.at("events").get_ref<Json::array_t&>(), quotes_sealed_order);
    json["parent"] = new_hashes_.at(json.at("parent"));
    if (entry.goes_back()) json["input"]["abandons"] = new_hashes_.at(json["input"].at("abandons"));
    json["hash"] = new_hashes_[Json(entry.hash)] = hash_of(body_of(json).dump());
    return json;
  }

  /// Null if it is withheld altogether.
  [[nodiscard]] Json sheet_shown(std::size_t position) const {
    const Dossier::Sheet sheet = dossier_.sheet(position);
    const Dossier::Turn& turn = dossier_.turns[sheet.turn];
    const SheetKey key = sheet_key(turn.name, sheet.seat, orders_in(sheet.orders));
    // That a seat ended the turn with no sheet shows why none of its others was played.
    const bool stood_empty =
        !sheet.sent && turn.closed_by && sheet.revision == last_revisions_.at({sheet.turn, sheet.seat});
    if (!stood_empty && (!sheet.sent || !is_shown(key))) return nullptr;
    Json row = dossier_.file.at("sheets", position);
    if (!stood_empty && !played_.contains(key)) {
      std::erase_if(row.at("receipt").at("orders").get_ref<Json::array_t&>(),
                    [&](const Json& reading) { return !mattered_.at(key).contains(reading.at("order")); });
      row["receipt"].erase("budget");
    }
    return row;
  }

 private:
  static bool carries_sheets(const Dossier::Link& entry) {
    return entry.kind == entry_kind::act || entry.kind == entry_kind::time_limit;
  }
  static Sheets sheets_in(const Dossier::Entry& entry) {
    return entry.input().at("sheets").json().get<Sheets>();
  }

  [[nodiscard]] SheetKey key_of(const Dossier::Entry& entry, const Sheets::value_type& sheet) const {
    return sheet_key(dossier_.turns[entry.turn].name, sheet.first, sheet.second);
  }
  [[nodiscard]] bool is_shown(const SheetKey& key) const {
    return played_.contains(key) || mattered_.contains(key);
  }

  /// Leaves out each sheet in turn, and then each of its orders, and keeps those that make a difference.
  void find_what_mattered(const Dossier::Entry& entry) {
    const Sheets all = sheets_in(entry);
    Sheets kept = all;
    if (std::erase_if(kept, [&](const auto& sheet) { return !played_.contains(key_of(entry, sheet)); }) == 0)
      return;
    const std::unique_ptr<Game> before = rules_.load(Json::parse(dossier_.state(entry.parent.value())));
    const Json outcome = outcome_with(dossier_, entry, *before, all);
    const auto is_enough = [&] { return outcome_with(dossier_, entry, *before, kept) == outcome; };
    if (is_enough()) return;
    kept = all;
    for (const auto& sheet : all) {
      if (played_.contains(key_of(entry, sheet))) continue;
      kept.erase(sheet.first);
      if (is_enough()) continue;
      std::vector<Json>& orders = kept[sheet.first] = sheet.second;
      for (auto index = std::ssize(orders); index-- > 0;) {
        Json order = std::move(*(orders.begin() + index));
        orders.erase(orders.begin() + index);
        if (!is_enough()) orders.insert(orders.begin() + index, std::move(order));
      }
      mattered_[key_of(entry, sheet)].insert(orders.begin(), orders.end());
    }
  }

  [[nodiscard]] Sheets sheets_shown(const Dossier::Entry& entry) const {
    Sheets sheets = sheets_in(entry);
    std::erase_if(sheets, [&](const auto& sheet) { return !is_shown(key_of(entry, sheet)); });
    for (auto& sheet : sheets) {
      const auto found = mattered_.find(key_of(entry, sheet));
      if (found != mattered_.end())
        std::erase_if(sheet.second, [&](const Json& order) { return !found->second.contains(order); });
    }
    return sheets;
  }

  const Dossier& dossier_;
  const Rules& rules_;
  std::set<SheetKey> played_;
  std::map<SheetKey, std::set<Json>> mattered_;
  std::map<std::pair<std::size_t, Seat>, int> last_revisions_;
  std::map<Json, Json> new_hashes_;
};

}  // namespace

void withhold_unplayed_orders(ExportFile& file, const Rules& rules) {
  const Dossier dossier(file);
  Withholder withholder(dossier, rules);
  file.rewrite("journal", [&](std::size_t index) { return withholder.entry_shown(index); });
  file.rewrite("sheets", [&](std::size_t position) { return withholder.sheet_shown(position); });
  file.rewrite("tables.bot_seats", [&](std::size_t index) {
    Json bot = file.at("tables.bot_seats", index);
    bot["sheet_hash"] = "";  // it would confirm a guess at the bot's last sheet
    return bot;
  });
}

bool quotes_sealed_order(const Json& event) { return event.value("kind", "") == "order-fell"; }

}  // namespace cursus::host::proof
