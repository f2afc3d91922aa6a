#include "host/inbox/reading.hpp"

#include <fmt/core.h>

#include "cursus/host/dispatch.hpp"
#include "cursus/host/receipt_json.hpp"
#include "cursus/store/calendar.hpp"
#include "cursus/store/outbox.hpp"
#include "host/calendar/lodging.hpp"
#include "host/inbox/passing_on.hpp"
#include "host/inbox/replies.hpp"
#include "host/inbox/signature.hpp"
#include "host/inbox/subject.hpp"
#include "host/sheets/second_thoughts.hpp"
#include "host/sheets/text.hpp"

namespace cursus::host {
namespace {

bool gives_orders(const Receipt& receipt) {
  return !receipt.orders.empty() || !receipt.problems.empty() || receipt.no_orders || receipt.cancels_all;
}

struct MailReader {
  const store::Reader& reader;
  GameCache& cache;
  const Campaign& campaign;
  const Seat& seat;
  const Incoming& mail;
  Time now;
  const Game& game = *campaign.game;
  Parties parties{reader, cache, campaign};
  TurnFinder turns{reader, campaign};

  [[nodiscard]] bool reads_as_orders(const std::string& text) const {
    return !text.empty() && text.size() <= max_text_bytes && !game.read(seat, text).orders.empty();
  }

  [[nodiscard]] MailReading sorted(const std::string& subject, const std::string& text) const {
    const Words topic = topic_of(campaign, subject);
    const auto opens_a_letter = [&](std::string_view line) {
      const std::vector<Contents::Letter> letters = contents_of({}, line, parties, turns, seat).letters;
      return !letters.empty() && !letters.front().may_be_orders;
    };
    MailedStories told{.rest = text};
    if (!readers_in_subject(topic, parties, seat))
      told = take_out_stories(reader, cache, campaign, seat, mail, text, opens_a_letter);
    MailReading read{.subject = subject,
                     .text = text,
                     .contents = contents_of(topic, told.rest, parties, turns, seat),
                     .stories = std::move(told.stories)};
    const Receipt orders = game.read(seat, read.contents.orders);
    read.has_orders = !orders.orders.empty();
    read.asks_for_a_change = !read.stories.empty() || !read.contents.letters.empty() ||
                             !read.contents.later.empty() || gives_orders(orders);
    return read;
  }

  /// Some programs put only a footer in the HTML, and others only an apology in the text.
  [[nodiscard]] MailReading better_part() const {
    const std::string subject = subject_meant(reader, campaign, parties, seat, mail);
    if (const auto letter = letter_asked_for(reader, campaign, parties, seat, mail))
      return sorted(letter->subject, letter->text);
    MailReading read = sorted(subject, mail.text);
    if (mail.plain_text.empty() || read.asks_for_a_change) return read;
    MailReading plain = sorted(subject, mail.plain_text);
    const bool has_more =
        plain.asks_for_a_change || (plain.contents.requests.any() && !read.contents.requests.any());
    return has_more ? plain : read;
  }

  void add_remarks(MailReading& read) const {
    read.remarks = mail.remarks;
    if (std::string remark = remark_on_photographs(mail); read.stories.empty() && !remark.empty())
      read.remarks.push_back(std::move(remark));
    if (reads_as_orders(mail.aside)) {
      read.remarks.emplace_back(
          R"(An order stood in your signature (below "--"), ran on from a quoted line, or stood by an angle mark like those around our own lines, so it was not taken. If you meant it, send it again at the top of a mail, with no mark before it.)");
    }
    if (!read.has_orders && read.stories.empty() && reads_as_orders(read.subject))
      read.remarks.emplace_back(
          "The subject of this mail was not read as an order. Write it in the mail itself.");
  }

  /// A clock can be wrong, so a date in the future counts as the time of arrival.
  [[nodiscard]] Time dated() const {
    const Time arrived = mail.arrived.value_or(now);
    return std::min(mail.written.value_or(arrived), arrived);
  }

  void add_lodgement(MailReading& read, const std::string& turn, const std::string& text) const {
    if (auto lodgement = lodgement_of(reader, campaign, seat, {turn, text, dated()}, read.lodgements))
      read.lodgements.push_back(std::move(*lodgement));
  }

  /// This turn's receipt that the mail replies to. Null if it replies to none.
  [[nodiscard]] Json receipt_answered() const {
    const auto notice = notice_answered(reader, campaign, seat, mail);
    const bool is_one =
        notice && notice->kind == notice_kind::receipt && notice->turn == campaign.head.turn.id;
    return is_one ? Json::parse(notice->detail) : Json();
  }

  void add_edit(MailReading& read) const {
    const Sheet sheet = sheet_of(reader, campaign, seat);
    const Json answered = receipt_answered();
    std::string text = read.contents.orders;
    // A "yes" to any other mail of ours is not to these offers.
    if (!answered.is_null()) {
      text = with_offers_taken(read_receipt(Input(answered.at("receipt"), "A notice")).problems, text);
    } else if (!mail.answers || mail.answers->notice == 0) {
      text = with_offers_taken(sheet.receipt.problems, text);
    }
    text = with_courtesies_apart(text);
    text = without_addresses(game, seat, text);
    text = without_signature(game, seat, text);
    const bool names_turn = mail.answers || turns.find(topic_of(campaign, read.subject));
    read.stale = take_out_stale_answers(reader, cache, campaign, {seat, mail, names_turn, now}, text);
    const Postmark postmark{.dated = dated(),
                            .revision = answered.is_null() ? 0 : answered.value("revision", 0)};
    read.edit = read_for_sheet(reader, campaign, seat, sheet,
                               {.text = text, .mail = postmark, .lodged_above = read.lodgements});
  }

  [[nodiscard]] MailReading run() const {
    MailReading read = better_part();
    read.moment = moment_of(reader, campaign, seat);
    read.turn = turn_meant(campaign, turns, read.subject, mail);
    add_remarks(read);
    for (Contents::Letter& letter : read.contents.letters)
      letter.reads_as_orders = reads_as_orders(letter.text);
    for (const auto& [turn, text] : read.contents.later) add_lodgement(read, turn, text);
    if (read.contents.orders.empty() || read.only_asks() || game.over()) return read;
    if (read.turn.when == NamedTurn::When::later) add_lodgement(read, read.turn.name, read.contents.orders);
    if (read.turn.when == NamedTurn::When::present) add_edit(read);
    if (read.turn.when == NamedTurn::When::past &&
        answers_for_open_battles(reader, cache, campaign, seat, mail, read.contents.orders)) {
      read.turn = {};
      add_edit(read);
      read.edit.kind = Edit::Kind::act;  // nothing of an old turn's mail touches this turn's sheet
    }
    return read;
  }
};

}  // namespace

MailReading read_mail(const store::Reader& reader, GameCache& cache, const Campaign& campaign,
                      const Seat& seat, const Incoming& mail, Time now) {
  return MailReader{reader, cache, campaign, seat, mail, now}.run();
}

std::string moment_of(const store::Reader& reader, const Campaign& campaign, const Seat& seat) {
  const store::Head& head = campaign.head;
  std::string moment = fmt::format("{} {} {} {} {}", head.campaign.id, seat, head.hash,
                                   static_cast<std::int64_t>(head.turn.id),
                                   reader.sheet(head.turn.id, seat).value_or(store::Sheet{}).revision);
  for (const store::Lodged& lodged : store::lodged_orders(reader, head.campaign.id)) {
    if (lodged.seat == seat) moment += fmt::format(" {} {}", lodged.turn, lodged.text);
  }
  return moment;
}

}  // namespace cursus::host
