#include <map>
#include <sstream>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "games/map_campaign/reader/corpus.hpp"

// The reader with the engine's checks behind it.
namespace cursus::map_campaign {
namespace {

using testing::HasSubstr;

Receipt receipt_for(const Row& row) { return game_in(row.position).read(row.seat, row.text); }

/// `verb force [to] [cu]`, where - is no place and a field that is left out is not compared.
void expect_order(const Json& order, const std::string& label) {
  std::istringstream fields(label);
  for (const char* key : {"verb", "force", "to", "cu"}) {
    std::string field;
    if (!(fields >> field) || field == "-") continue;
    const Json value = order.value(key, Json());
    EXPECT_EQ(value.is_string() ? value.get<std::string>() : value.dump(), field) << key;
  }
}

void expect_sample(const Row& row) {
  const Receipt receipt = receipt_for(row);
  std::vector<std::string> labels;
  std::istringstream parts(row.meaning);
  for (std::string part; std::getline(parts >> std::ws, part, ';');) labels.push_back(part);
  const std::size_t problems = std::erase(labels, "problem");
  if (std::erase(labels, "nothing") == 0) {
    EXPECT_EQ(receipt.problems.size(), problems);
  }
  ASSERT_EQ(receipt.orders.size(), labels.size());
  for (std::size_t i = 0; i < labels.size(); ++i) expect_order(receipt.orders[i].order, labels[i]);
}

TEST(ReaderReceipts, EverySampleGetsItsReceipt) {
  const std::vector<Row> samples = rows_of("samples/orders.tsv");
  ASSERT_GT(samples.size(), 50U);
  for (const Row& row : samples) {
    SCOPED_TRACE(row.text);
    expect_sample(row);
  }
}

TEST(ReaderReceipts, WhateverIsReadIsAnswered) {
  for (const Row& row : corpus()) {
    const Script script = script_of(row, row.text);
    const Receipt receipt = receipt_for(row);
    EXPECT_EQ(receipt.orders.empty() && receipt.problems.empty(),
              script.sentences.empty() && script.later.empty())
        << row.text;
    EXPECT_TRUE(has_order(script) || receipt.orders.empty()) << row.text;
  }
}

TEST(ReaderReceipts, ASourceIsTheSentenceAsTyped) {
  const Receipt receipt =
      receipt_for({.position = "sample", .seat = "rome", .text = "Hi,\n\n1. ARMIES 1 and\n2 hold.\nBye"});
  ASSERT_EQ(receipt.orders.size(), 2U);
  for (const Reading& order : receipt.orders) EXPECT_EQ(order.source, "ARMIES 1 and\n2 hold.");
}

TEST(ReaderReceipts, AProblemSaysWhatWasNotUnderstood) {
  const std::map<std::string, std::string> messages{
      {"Army-1 attacks Sicily", "Did you mean West Sicily?"},
      {"Army-1 attacks", "does not say where to. Write it like"},
      {"Army-1 attacks Italia", "the force is there already"},
      {"Army-1 attacks from Italia", "does not say where to. Write it like"},
      {"The fleet holds", "Fleet-3 or Fleet-5"},
      {"Play Earthquake", "no card called \"Earthquake\""},
      {"Orders for summer 251 BC:", "This one is 250bc-spring"}};
  for (const auto& [text, message] : messages) {
    const Receipt receipt = receipt_for({.position = "sample", .seat = "rome", .text = text});
    ASSERT_EQ(receipt.problems.size(), 1U) << text;
    EXPECT_THAT(receipt.problems.front().message, HasSubstr(message));
  }
}

TEST(ReaderReceipts, AProblemThatIsSentBackGivesNoOrder) {
  for (const Row& row : corpus()) {
    for (const Sentence& sentence : script_of(row, row.text).sentences) {
      EXPECT_FALSE(has_order(script_of(row, sentence.problem))) << sentence.problem;
    }
  }
}

TEST(ReaderSecrets, ARivalsNameForAUnitIsKnownOnlyInTheBattle) {
  const Row gaul{.position = "battle", .seat = "gaul"};
  const auto problem = [&](const std::string& name) {
    std::string message = script_of(gaul, "Play Veterans on " + name).sentences.at(0).problem;
    return message.erase(message.find(name), name.size());
  };
  EXPECT_EQ(problem("Victrix"), problem("Vincula"));
}

}  // namespace
}  // namespace cursus::map_campaign
