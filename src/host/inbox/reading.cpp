#include "host/inbox/reading.hpp"

#include <fmt/core.h>

#include "cursus/host/dispatch.hpp"
#include "cursus/store/calendar.hpp"
#include "cursus/store/outbox.hpp"
#include "host/calendar/lodging.hpp"
#include "host/inbox/signature.hpp"
#include "host/inbox/subject.hpp"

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
    MailReading read{.subject = subject,
                     .text = text,
                     .contents = contents_of(topic_of(campaign, subject), text, parties, turns, seat)};
    const Receipt orders = game.read(seat, read.contents.orders);
    read.has_orders = !orders.orders.empty();
    read.asks_for_a_change =
        !read.contents.letters.empty() || !read.contents.later.empty() || gives_orders(orders);
    return read;
  }

  /// Some programs put only a footer in the HTML, and others only an apology in the text.
  [[nodiscard]] MailReading better_part() const {
    const std::string subject = subject_meant(reader, campaign, parties, seat, mail);
    MailReading read = sorted(subject, mail.text);
    if (mail.plain_text.empty() || read.asks_for_a_change) return read;
    MailReading plain = sorted(subject, mail.plain_text);
    const bool has_more =
        plain.asks_for_a_change || (plain.contents.requests.any() && !read.contents.requests.any());
    return has_more ? plain : read;
  }

  void add_remarks(MailReading& read) const {
    read.remarks = mail.remarks;
    if (reads_as_orders(mail.aside)) {
      read.remarks.emplace_back(
          R"(An order stood in your signature (below "--"), ran on from a quoted line, or stood by an angle mark like those around our own lines, so it was not taken. If you meant it, send it again at the top of a mail, with no mark before it.)");
    }
    if (!read.has_orders && reads_as_orders(read.subject))
      read.remarks.emplace_back(
          "The subject of this mail was not read as an order. Write it in the mail itself.");
  }

  void add_lodgement(MailReading& read, const std::string& turn, const std::string& text) const {
    if (!gives_orders(game.as_in_turn(turn)->read(seat, text))) return;
    std::string earlier = lodged_text(reader, campaign, seat, turn).value_or("");
    for (const Lodgement& above : read.lodgements) {
      if (above.turn == turn) earlier = above.whole;
    }
    Lodgement lodgement{
        .turn = turn, .sent = text, .whole = amended_lodging(game, seat, turn, earlier, text)};
    if (!lodgement.whole.empty()) lodgement.advice = advice_on_lodged(game, seat, turn, lodgement.whole);
    read.lodgements.push_back(std::move(lodgement));
  }

  /// A clock can be wrong, so a date in the future counts as the time of arrival.
  [[nodiscard]] Postmark postmark() const {
    const Time arrived = mail.arrived.value_or(now);
    Postmark mark{.dated = std::min(mail.written.value_or(arrived), arrived)};
    const auto notice = mail.answers ? store::notice_with_key(reader, mail.answers->notice) : std::nullopt;
    if (notice && notice->kind == notice_kind::receipt && notice->seat == seat &&
        notice->turn == campaign.head.turn.id)
      mark.revision = Json::parse(notice->detail).value("revision", 0);
    return mark;
  }

  void add_edit(MailReading& read) const {
    std::string text = with_courtesies_apart(read.contents.orders);
    text = without_addresses(game, seat, text);
    text = without_signature(game, seat, text);
    const bool names_turn = mail.answers || turns.find(topic_of(campaign, read.subject));
    read.stale = take_out_stale_answers(reader, cache, campaign, {seat, mail, names_turn, now}, text);
    read.edit = edit_from(
        game, seat, Edit::Kind::amend,
        game.language().read(seat, text, orders_in(sheet_of(reader, campaign, seat).receipt.orders)));
    read.edit.text = std::move(text);
    read.edit.mail = postmark();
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
