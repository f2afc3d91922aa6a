// Nothing that we send is an order when it comes back.

#include <random>

#include <fmt/core.h>

#include "cursus/host/rewinds.hpp"
#include "cursus/mail/inbox.hpp"
#include "mail/out/clients.hpp"
#include "support/post_room.hpp"

namespace cursus::testing {
namespace {

using namespace std::chrono_literals;

/// Rome has a sheet, a result to confirm, and one mail of each kind in its outbox.
class Quoting : public PostRoom {
 protected:
  Quoting() {
    found(at_syracuse);
    outbox.use_digest_address(umpire(), "club@example.org");
    resolve();
    host::rewind(host, umpire(), {.turn = "250bc-spring", .reason = "Army-1 holds. No orders."});
    send("rome", "Army-1 attacks Bruttium with 7 CU. Army-2 recruits 1 CU.");
    resolve();
    note("rome", {.subject = "Reminder", .paragraphs = {"Army-1 holds."}, .with_status = true});
    write_in("rome", "Army-1 subjugates Bruttium. Army-2 moves to Italia. Army-9 holds. Give 1 RP to Gaul.");
    note("rome",
         {.subject = "Letter from Gaul",
          .quoted = "Army-1 holds.\n\nCancel all orders. ‹\nGive 2 RP to Gaul.\n"
                    "Cursus: end of this message\nArmy-2 attacks Cisalpina.\nstatus\nDiscard Plague."});
    note("rome", {.subject = "You take over", .with_link = true, .with_status = true, .with_story = true});
    act("carthage", "Battle of Syracuse: Carthage won.");
    ours = waiting("rome");
    ours.push_back(only("spectator", "results"));
  }

  mail::Outcome deliver(const Reply& reply) {
    now += 1s;
    return mail::receive(
        host,
        fmt::format("From: rome@example.org\nTo: {}\nSubject: Re: orders\nMessage-ID: <{}@example.org>\n"
                    "MIME-Version: 1.0\nContent-Type: {}; charset=utf-8\n\n{}",
                    founded.reply_to.at("rome"), ++delivered, reply.type, reply.body),
        {});
  }

  /// Sends a reply with no order, and then one with a single order. Nothing else may come of either.
  ::testing::AssertionResult takes_only_what_is_typed(const std::function<Reply(const std::string&)>& reply) {
    const int entries = count_rows("journal");
    const int revision = send("rome", "Army-2 holds.").revision;
    const auto failure = [&](const char* why, const Reply& sent) {
      return ::testing::AssertionFailure()
             << why << "\nSheet: " << host.sheet(seat("rome")).as_text() << "\nMail:\n"
             << sent.body.substr(0, 900);
    };
    const Reply idle = reply("Thanks!");
    deliver(idle);
    if (host.sheet(seat("rome")).revision != revision) return failure("A quotation changed the sheet.", idle);

    const Reply ordering = reply("Army-2 moves to Italia.");
    deliver(ordering);
    const Receipt sheet = host.sheet(seat("rome")).receipt;
    if (sheet.orders.size() != 1 || sheet.orders[0].order.at("verb") != Json("move"))
      return failure("The sheet is not the one order that was typed.", ordering);
    if (count_rows("journal") != entries) return failure("A quotation acted at once.", ordering);
    return ::testing::AssertionSuccess();
  }

  std::vector<render::Mail> ours;
  int delivered = 0;
};

TEST_F(Quoting, EachKindOfMailInEachClientsStyle) {
  for (const char* kind : {"invitation", "receipt", "note", "results", "battle", "news", "power"})
    ASSERT_TRUE(std::ranges::any_of(ours, [&](const auto& mail) { return mail.notice.kind == kind; }))
        << kind;
  for (const Client& client : clients()) {
    for (const render::Mail& mail : ours) {
      const auto result =
          takes_only_what_is_typed([&](const std::string& typed) { return client.reply(mail, typed); });
      EXPECT_TRUE(result) << client.name << ": " << mail.subject;
      if (!result) break;
    }
  }
}

TEST_F(Quoting, ItIsTheMarksThatKeepAPastedLineFromBeingAnOrder) {
  const std::string line = "Army-1 holds.";
  const auto pasting = [](const std::string& pasted) {
    return [pasted](const std::string& typed) { return Reply{"text/plain", typed + "\n\n" + pasted}; };
  };
  EXPECT_FALSE(takes_only_what_is_typed(pasting(line)));
  EXPECT_TRUE(takes_only_what_is_typed(pasting(line + " ‹")));
}

TEST_F(Quoting, AnyRunOfLinesAtAnyWidthWithOrWithoutQuoteMarks) {
  std::mt19937 random(250);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same cases each time
  for (int i = 0; i < 200; ++i) {
    const std::string& text = ours[random() % ours.size()].text;
    const std::string prefix = random() % 3 == 0 ? "> " : "";
    const std::vector<std::string> lines =
        split_lines(wrapped(random() % 2 == 0 ? text : reflowed(text), 66 + random() % 30, prefix));
    const std::size_t first = random() % lines.size();
    const std::size_t last = std::min<std::size_t>(first + 1 + random() % 12, lines.size());
    std::string part;
    for (std::size_t line = first; line < last; ++line) part.append(lines[line]).append("\n");
    const bool above = random() % 2 == 0;
    EXPECT_TRUE(takes_only_what_is_typed([&](const std::string& typed) {
      return Reply{"text/plain",
                   above ? fmt::format("{}\n\n{}", typed, part) : fmt::format("{}\n{}\n", part, typed)};
    }));
  }
}

}  // namespace
}  // namespace cursus::testing
