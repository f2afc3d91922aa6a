#include "cursus/host/receipt_json.hpp"
#include "support/hosted.hpp"
#include "support/refusals.hpp"

namespace cursus::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Orders = Hosted;

std::vector<std::string> sources(const host::Acknowledgement& answer) {
  std::vector<std::string> words;
  words.reserve(answer.receipt.orders.size());
  for (const Reading& reading : answer.receipt.orders) words.push_back(reading.source);
  return words;
}

auto says(const std::string& words) { return Field(&Problem::message, HasSubstr(words)); }

TEST_F(Orders, EveryRevisionIsKeptAndTheLastStands) {
  EXPECT_EQ(host.sheet(red).revision, 0);
  send(red, "crash");
  const auto second = send(red, "march\ndance");
  EXPECT_EQ(second.revision, 2);
  EXPECT_EQ(host::receipt_json(host.sheet(red).receipt), host::receipt_json(second.receipt));
  EXPECT_EQ(sql("SELECT group_concat(text, '|') FROM sheets"), "crash|march\ndance");
  resolve(red.campaign);
  EXPECT_EQ(host.report(red, "turn-1").events.back().text, R"({"red":["march"]})");
  EXPECT_EQ(send(red, "march").revision, 1);
}

TEST_F(Orders, AnEditOfOneRevisionDoesNotReplaceAnother) {
  send(red, "march");
  host.submit(red, {.turn = "turn-1", .orders = "march\npass", .replaces = 1});
  EXPECT_THROW(host.submit(red, {.turn = "turn-1", .orders = "pass", .replaces = 1}), Refusal);
  EXPECT_EQ(host.sheet(red).revision, 2);
}

TEST_F(Orders, NoOrdersIsAnAnswer) {
  send(red, "pass");
  host.submit(blue, {.turn = "turn-1", .orders = std::vector<Json>{}});
  EXPECT_THAT(host.view(coordinator).waiting_for, IsEmpty());
  resolve(red.campaign);
  EXPECT_EQ(host.report(red, "turn-1").events.back().text, R"({"blue":[],"red":[]})");
}

TEST_F(Orders, ATextOfWhichNothingStoodReplacesTheSheetButIsNoAnswer) {
  send(red, "march");
  EXPECT_THAT(host.view(blue).waiting_for, ElementsAre("blue"));
  const auto answer = send(red, "dance");
  EXPECT_EQ(answer.revision, 2);
  EXPECT_THAT(answer.receipt.warnings.back(), says("No order stands"));
  EXPECT_THAT(host.view(blue).waiting_for, ElementsAre("red", "blue"));
  resolve(red.campaign);
  EXPECT_EQ(host.report(red, "turn-1").events.back().text, "{}");
}

TEST_F(Orders, WhatActsAtOnceSeesTheNewSheetAndIsNoPartOfIt) {
  const auto answer = send(red, "shout\nmarch");
  EXPECT_THAT(sources(answer), ElementsAre("march", "shout"));
  EXPECT_THAT(answer.events, ElementsAre(Field(&Event::text, R"({"red":["march"]})")));
  EXPECT_THAT(sources(host.sheet(red)), ElementsAre("march"));
}

TEST_F(Orders, ATextThatOnlyActsAtOnceLeavesTheSheet) {
  send(red, "march");
  const auto answer = send(red, "shout\ndance");
  EXPECT_EQ(answer.revision, 1);
  EXPECT_THAT(sources(answer), ElementsAre("march", "shout"));
  EXPECT_THAT(answer.receipt.problems, ElementsAre(says("What?")));
  EXPECT_THAT(answer.receipt.warnings, IsEmpty());
  EXPECT_THAT(host.sheet(red).receipt.problems, ElementsAre(says("What?")));
  EXPECT_EQ(send(blue, "shout").revision, 0);
  EXPECT_THAT(host.view(blue).waiting_for, ElementsAre("blue"));
}

TEST_F(Orders, ARefusedActIsAProblemAndTheRestStands) {
  send(blue, "claim");
  const auto answer = send(red, "claim\nshout\nmarch");
  EXPECT_THAT(sources(answer), ElementsAre("march", "shout"));
  EXPECT_THAT(host.sheet(red).receipt.problems, ElementsAre(says("a claim already")));
  EXPECT_EQ(host.view(red).state.at("tries"), 1);
}

TEST_F(Orders, ACheckGivesTheSameReceiptAndDoesNothing) {
  send(blue, "claim");
  const host::Submission submission{.turn = "turn-1", .orders = "claim\nshout\nmarch\ndance"};
  const auto checked = host.check(red, submission);
  EXPECT_THAT(checked.events, IsEmpty());
  EXPECT_EQ(sql("SELECT count(*) FROM sheets"), "0");
  EXPECT_THAT(kinds(host.news(red).events), ElementsAre("started", "claim"));
  const auto sent = host.submit(red, submission);
  EXPECT_EQ(checked.revision, sent.revision);
  EXPECT_EQ(host::receipt_json(checked.receipt), host::receipt_json(sent.receipt));
}

TEST_F(Orders, AnActionNeverTouchesTheSheet) {
  send(red, "crash");
  const auto answer = host.act(red, {.turn = "turn-1", .orders = "march\nshout\npass"});
  EXPECT_THAT(sources(answer), ElementsAre("shout"));
  EXPECT_THAT(answer.receipt.problems, ElementsAre(says("PUT /orders"), says("PUT /orders")));
  EXPECT_THAT(sources(host.sheet(red)), ElementsAre("crash"));
  EXPECT_THAT(host.act(red, {.turn = "turn-1", .orders = ""}).receipt.warnings,
              ElementsAre(says("nothing was done")));
}

TEST_F(Orders, TheCoordinatorActsButHasNoSheet) {
  const host::Submission shout{.turn = "turn-1", .orders = "shout"};
  EXPECT_THAT(kinds(host.act(coordinator, shout).events), ElementsAre("shout"));
  EXPECT_THAT([&] { host.submit(coordinator, shout); }, is_refused(Cause::forbidden, "coordinator"));
  EXPECT_THAT([&] { host.act({red.campaign, "spectator"}, shout); }, is_refused(Cause::forbidden, "watch"));
}

TEST_F(Orders, EventsOfTheTurnOpenItsReportAndPrivateOnesStayPrivate) {
  send(red, "whisper\nshout");
  EXPECT_THAT(kinds(host.news(coordinator).events), ElementsAre("started", "shout"));
  resolve(red.campaign);
  EXPECT_THAT(kinds(host.report(red, "turn-1").events),
              ElementsAre("started", "whisper", "shout", "resolved"));
  EXPECT_THAT(kinds(host.report(blue, "turn-1").events), ElementsAre("started", "shout", "resolved"));
  EXPECT_THAT(host.news(red).events, IsEmpty());
}

TEST_F(Orders, OneTextCanActOnlySoOften) {
  const auto answer = host.submit(red, {.turn = "turn-1", .orders = std::vector<Json>(1000, "shout")});
  EXPECT_EQ(answer.events.size(), 30U);
  EXPECT_THAT(answer.receipt.problems, ElementsAre(says("30 orders")));
}

TEST_F(Orders, TheLongestTextIsTakenAndOneMoreByteIsNot) {
  EXPECT_EQ(send(red, std::string(host::max_text_bytes, 'x')).revision, 1);
  EXPECT_THAT([&] { send(red, std::string(host::max_text_bytes + 1, 'x')); },
              is_refused(Cause::too_large, "65536"));
}

}  // namespace
}  // namespace cursus::testing
