#include "cursus/store/tables.hpp"

#include <set>

#include <SQLiteCpp/Database.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "cursus/store/store.hpp"
#include "support/scratch.hpp"

namespace cursus::store {
namespace {

TEST(Tables, EachIsExportedOrLeftOutOnPurpose) {
  const testing::Scratch scratch;
  Store store(scratch.path("club.db"), {.create = true});
  const SQLite::Database database(scratch.path("club.db"));
  std::set<std::string> tables;
  for (SQLite::Statement names(
           database, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'");
       names.executeStep();)
    tables.insert(names.getColumn(0).getString());
  std::set<std::string> listed;
  for (const TableFate& fate : table_fates()) listed.emplace(fate.table);
  EXPECT_THAT(listed, ::testing::ContainerEq(tables))
      << "Give each table its line in src/store/table_fates.cpp.";
  // It throws for a table whose rows cannot be told from another campaign's.
  store.read([](const Reader& reader) {
    for (const std::string& table : copied_tables(true))
      for_each_row(reader, "none", table, [](const Json& row) { ADD_FAILURE() << row; });
  });
}

}  // namespace
}  // namespace cursus::store
