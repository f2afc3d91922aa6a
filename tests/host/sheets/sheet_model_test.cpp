// Every way of changing a sheet, mixed at random, against a model: one order for each matter.

#include <random>

#include "cursus/host/bots.hpp"
#include "cursus/host/calendar.hpp"
#include "cursus/host/rewinds.hpp"
#include "support/mail_club.hpp"

namespace cursus::testing {
namespace {

struct Modelled {
  std::string sentence;
  std::optional<Time> mailed;
};
using Model = std::map<std::string, Modelled>;

/// Orders that can all stand together, one of each matter.
const std::map<std::string, std::vector<std::string>>& repertoire() {
  static const std::map<std::string, std::vector<std::string>> all{
      {"Army-1", {"Army-1 holds.", "Army-1 attacks Bruttium.", "Army-1 moves to Etruria."}},
      {"Army-2", {"Army-2 holds.", "Army-2 moves to Umbria.", "Army-2 recruits 1 CU."}},
      {"Army-7", {"Army-7 holds.", "Army-7 moves to Etruria."}},
      {"Fleet-5", {"Fleet-5 holds.", "Fleet-5 moves to the Upper Adriatic Sea."}},
      {"play", {"Play Good Harvest.", "Play Plague on Carthage's Army-1."}},
      {"hire", {"Hire 1 pirate in the Ionian Sea."}}};
  return all;
}

std::string modelled_matter(const Json& order) {
  std::string verb = order.at("verb");
  if (verb == "play" || verb == "hire") return verb;
  return verb == "evade" || verb == "discard" ? order.dump() : order.value("force", order.dump());
}

class SheetModel : public MailClub, public ::testing::WithParamInterface<unsigned> {
 protected:
  std::size_t pick(std::size_t count) { return random_() % count; }

  Model some_orders() {
    Model orders;
    for (std::size_t count = 1 + pick(3); count > 0; --count) {
      const auto& [matter, sentences] =
          *std::next(repertoire().begin(), static_cast<long>(pick(repertoire().size())));
      orders[matter] = {sentences[pick(sentences.size())]};
    }
    return orders;
  }

  static std::string text_of(const Model& orders) {
    std::string text;
    for (const auto& [matter, order] : orders) text += order.sentence + '\n';
    return text;
  }

  Model standing() {
    Model orders;
    for (const Reading& order : host.sheet(seat("rome")).receipt.orders)
      EXPECT_TRUE(orders.emplace(modelled_matter(order.order), Modelled{order.sentence}).second)
          << order.sentence;
    return orders;
  }

  void step() {
    const host::Caller rome = seat("rome");
    const Model before = model_;
    const int revision = host.sheet(rome).revision;
    switch (pick(9)) {
      case 0:
      case 1: mail(); break;
      case 2:
        model_ = some_orders();
        host.submit(rome, {.turn = spring, .orders = text_of(model_), .on_page = pick(2) == 0});
        break;
      case 3: {
        const Model orders = some_orders();
        host.submit(rome,
                    {.turn = spring, .orders = text_of(orders), .amends = true, .on_page = pick(2) == 0});
        for (const auto& [matter, order] : orders) model_[matter] = order;
        break;
      }
      case 4: remove(); break;
      case 5:
        if (history_.empty()) return;
        host.undo_edit(rome, {.revision = revision, .on_page = true});
        model_ = std::move(history_.back());
        history_.pop_back();
        // What comes back is the page's doing, and what the undo did not touch is still its mail's.
        for (auto& [matter, order] : model_) {
          const auto old = before.find(matter);
          const bool stayed = old != before.end() && old->second.sentence == order.sentence;
          order.mailed = stayed ? old->second.mailed : std::nullopt;
        }
        return;
      case 6:
        send("Army-9 attacks Atlantis.");
        if (revision == 0) history_.clear();
        return;
      case 7: return draft();
      default: return lodge_resolve_and_rewind();
    }
    if (host.sheet(rome).revision > revision) history_.push_back(before);
  }

  void mail() {
    const Model orders = some_orders();
    const Time written = now - std::chrono::seconds(pick(3600));
    send({.body = text_of(orders), .headers = date_header(written)});
    for (const auto& [matter, order] : orders) {
      const bool is_late = model_.contains(matter) && model_[matter].mailed > written && matter != "hire";
      if (!is_late) model_[matter] = {order.sentence, written};
    }
  }

  void remove() {
    const std::vector<Reading> orders = host.sheet(seat("rome")).receipt.orders;
    if (orders.empty()) return;
    const Reading& order = orders[pick(orders.size())];
    host.remove_order(seat("rome"), {.on_page = pick(2) == 0}, order.id);
    model_.erase(modelled_matter(order.order));
  }

  /// The bot adds what it likes, and changes nothing. Its orders are then undone, as the model has no words
  /// for them.
  void draft() {
    const int revision = host.sheet(seat("rome")).revision;
    host::draft_onto_sheet(host, seat("rome"), spring);
    const Model drafted = standing();
    for (const auto& [matter, order] : model_) EXPECT_EQ(drafted.at(matter).sentence, order.sentence);
    if (host.sheet(seat("rome")).revision > revision) host.undo_edit(seat("rome"), {});
  }

  void lodge_resolve_and_rewind() {
    const Model lodged{{"Army-3", {"Army-3 holds."}},
                       {"Army-6", {pick(2) == 0 ? "Army-6 holds." : "Army-6 subjugates Thrace."}}};
    host::Calendars(host).lodge(seat("rome"), "250bc-summer", text_of(lodged));
    resolve();
    if (host.sheet(seat("rome")).receipt.problems.empty()) {
      EXPECT_EQ(text_of(standing()), text_of(lodged));
    }
    host::rewind(host, seat("coordinator"), {.turn = spring, .reason = "To play it again"});
  }

  static constexpr const char* spring = "250bc-spring";
  std::mt19937 random_{GetParam()};
  Model model_;
  std::vector<Model> history_;
};

TEST_P(SheetModel, NoOrderIsLostDoubledOrRevived) {
  for (int count = 0; count < 40; ++count) {
    step();
    ASSERT_EQ(text_of(standing()), text_of(model_)) << "after step " << count;
  }
}

INSTANTIATE_TEST_SUITE_P(Seeds, SheetModel, ::testing::Range(1U, 7U));

}  // namespace
}  // namespace cursus::testing
