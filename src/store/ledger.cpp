// The ledger's rows. A turn changes few of them, so only those are written.

#include <tuple>
#include <unordered_map>

#include "cursus/store/transaction.hpp"
#include "store/connection.hpp"

namespace cursus::store {
namespace {

/// `select` gives the rowid, and then the columns that `insert` takes after the campaign.
struct LedgerTable {
  const char* select;
  const char* insert;
  const char* remove;
};

// Rows are compared by their cells joined into one text.
void add_cell(std::string& cells, std::string_view text) { cells.append(text) += '\0'; }
void add_cell(std::string& cells, int number) { add_cell(cells, std::to_string(number)); }

/// `row_of` gives an item's columns as a tuple.
template <class Item, class RowOf>
void bring_up_to_date(Connection& sql, const LedgerTable& table, std::string_view campaign,
                      const std::vector<Item>& items, const RowOf& row_of) {
  std::string cells;
  std::unordered_multimap<std::string, const Item*> missing(items.size());
  for (const Item& item : items) {
    cells.clear();
    std::apply([&](const auto&... values) { (add_cell(cells, values), ...); }, row_of(item));
    missing.emplace(cells, &item);
  }
  std::vector<std::int64_t> outdated;
  for (Rows rows = sql.query(table.select, campaign); rows.next();) {
    cells.clear();
    int column = 0;
    const auto add_stored = [&]<class Value>(const Value& /*type*/) {
      if constexpr (std::is_integral_v<Value>) {
        add_cell(cells, rows.number(++column));
      } else {
        add_cell(cells, rows.view(++column));
      }
    };
    static const Item blank;
    std::apply([&](const auto&... types) { (add_stored(types), ...); }, row_of(blank));
    if (const auto found = missing.find(cells); found != missing.end()) {
      missing.erase(found);
    } else {
      outdated.push_back(rows.number<std::int64_t>(0));
    }
  }
  for (const std::int64_t rowid : outdated) sql.run(table.remove, rowid);
  for (const auto& row : missing)
    std::apply([&](const auto&... values) { sql.run(table.insert, campaign, values...); },
               row_of(*row.second));
}

}  // namespace

void Writer::replace_ledger(std::string_view campaign, const Ledger& ledger) {
  bring_up_to_date(connection(),
                   {"SELECT rowid, faction, name, kind, place, cu FROM forces WHERE campaign = ?",
                    "INSERT INTO forces VALUES (?, ?, ?, ?, ?, ?)", "DELETE FROM forces WHERE rowid = ?"},
                   campaign, ledger.forces, [](const Ledger::Force& force) {
                     return std::tie(force.faction, force.name, force.kind, force.place, force.cu);
                   });
  bring_up_to_date(
      connection(),
      {"SELECT rowid, faction, id, force, type, name, points, unreliable FROM units WHERE campaign = ?",
       "INSERT INTO units VALUES (?, ?, ?, nullif(?, ''), ?, nullif(?, ''), ?, ?)",
       "DELETE FROM units WHERE rowid = ?"},
      campaign, ledger.units, [](const Ledger::Unit& unit) {
        return std::tie(unit.faction, unit.id, unit.force, unit.type, unit.name, unit.points,
                        unit.unreliable);
      });
  bring_up_to_date(connection(),
                   {"SELECT rowid, faction, unit, wins, losses, xp, honour, rewards_due FROM experience "
                    "WHERE campaign = ?",
                    "INSERT INTO experience VALUES (?, ?, ?, ?, ?, ?, nullif(?, ''), ?)",
                    "DELETE FROM experience WHERE rowid = ?"},
                   campaign, ledger.experience, [](const Ledger::Experience& record) {
                     return std::tie(record.faction, record.unit, record.wins, record.losses, record.xp,
                                     record.honour, record.rewards_due);
                   });
  bring_up_to_date(connection(),
                   {"SELECT rowid, card, pile, faction FROM cards WHERE campaign = ?",
                    "INSERT INTO cards VALUES (?, ?, ?, nullif(?, ''))", "DELETE FROM cards WHERE rowid = ?"},
                   campaign, ledger.cards,
                   [](const Ledger::Card& card) { return std::tie(card.card, card.pile, card.faction); });
}

}  // namespace cursus::store
