#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "cursus/core/json.hpp"
#include "cursus/store/transaction.hpp"

// A campaign's rows, copied by what the schema says of them, so that a new column needs no code.
//
// Each is a JSON object. The campaign's id and the rows' own ids are left
// out, and a reference to a row is its position in its table's list, from 0.
namespace cursus::store {

/// What an export does with a table.
enum class Fate {
  copied,
  personal,  ///< copied on the command line alone
  apart,     ///< exported in a shape of its own
  left_out,
};

struct TableFate {
  std::string_view table;
  Fate fate;
};

/// Every table of the schema.
const std::vector<TableFate>& table_fates();

/// Those whose rows an export has.
std::vector<std::string> copied_tables(bool with_personal);
void for_each_row(const Reader& reader, std::string_view campaign, std::string_view table,
                  const std::function<void(Json row)>& take);

/// Rows that are fetched one at a time.
struct TableRows {
  std::size_t count = 0;
  std::function<Json(std::size_t position)> row;
};
using Tables = std::map<std::string, TableRows>;

/// Passes over a table that is left out of exports. Throws a Refusal if the rows do not fit the schema or
/// each other.
void add_tables(Writer& writer, std::string_view campaign, const Tables& tables);
/// The same on an empty, temporary database.
void try_tables(const Tables& tables);

}  // namespace cursus::store
