#include <set>
#include <sstream>

#include <gtest/gtest.h>

#include "games/map_campaign/fixture.hpp"
#include "games/map_campaign/reader/corpus.hpp"
#include "support/round_trip.hpp"

namespace cursus::map_campaign {
namespace {

/// Whatever the player's page of orders and the coordinator's section on disputes have in backquotes, with a
/// position that suits it.
std::vector<Row> examples_in_manual() {
  std::vector<Row> examples;
  Row row{.position = "sample", .seat = "rome"};
  const std::string running = source_file("docs/coordinator/running.md");
  const std::size_t disputes = running.find("## Disputes");
  std::istringstream manual(source_file("docs/player/orders.md") +
                            running.substr(disputes, running.find("\n## ", disputes) - disputes));
  for (std::string line; std::getline(manual, line);) {
    if (line == "## At a council") row.position = "council";
    if (line == "## In any turn") row.position = "battle";
    if (line == "## Disputes") row.seat = "coordinator";
    std::istringstream parts(line);
    for (std::string prose; std::getline(parts, prose, '`') && std::getline(parts, row.text, '`');) {
      examples.push_back(row);
      if (line.find("lost at sea") != std::string::npos) examples.back().position = "sea-battle";
    }
  }
  return examples;
}

TEST(OrderManual, EveryExampleIsReadAndEveryKindOfOrderHasOne) {
  std::set<std::size_t> kinds;
  for (const Row& example : examples_in_manual()) {
    const Script script = script_of(example, example.text);
    EXPECT_TRUE(has_order(script) || script.no_orders) << example.text;
    for (const Sentence& sentence : script.sentences) {
      EXPECT_EQ(sentence.problem, "") << example.text;
      if (sentence.order) kinds.insert(sentence.order->deed.index());
    }
  }
  EXPECT_EQ(kinds.size(), std::variant_size_v<Deed>);
}

/// Even an example that is not legal in its position has the same words when it is written out again.
TEST(OrderManual, EveryExampleReadsBack) {
  for (const Row& example : examples_in_manual()) {
    const Game& game = game_in(example.position);
    expect_round_trip(game, example.seat, orders_of(game.read(example.seat, example.text)));
    for (const Instruction& line : game.language().read(example.seat, example.text, {}).lines) {
      const std::string sentence = game.language().sentence_for(example.seat, line.order);
      const Instructions read = game.language().read(example.seat, sentence, {});
      ASSERT_FALSE(read.lines.empty()) << sentence;
      const Instruction& again = read.lines.front();
      ASSERT_EQ(again.problem, "") << sentence;
      EXPECT_EQ(game.language().sentence_for(example.seat, again.order), sentence);
    }
  }
}

}  // namespace
}  // namespace cursus::map_campaign
