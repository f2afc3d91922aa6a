// What the API and the pages do to a sheet, each in a transaction of its own.

#include <algorithm>

#include <fmt/core.h>

#include "cursus/core/wording.hpp"
#include "cursus/store/sheets.hpp"
#include "host/calendar/lodging.hpp"
#include "host/sheets/second_thoughts.hpp"
#include "host/sheets/text.hpp"
#include "host/sheets/writing.hpp"
#include "host/stories/headings.hpp"
#include "host/stories/petitions.hpp"
#include "host/turns/time_limits.hpp"

namespace cursus::host {
namespace {

/// How often a text is read outside the write lock, while the game or the sheet keeps moving on.
constexpr int most_readings = 4;

void require_revision(const Sheet& sheet, std::optional<int> seen) {
  if (!seen || *seen == sheet.revision) return;
  throw Refusal(
      Cause::conflict,
      fmt::format("Your sheet has changed meanwhile: it is at revision {}, not {}. Nothing was changed.",
                  sheet.revision, *seen));
}

Edit::Kind kind_of(const Submission& submission) {
  return submission.amends ? Edit::Kind::amend : Edit::Kind::replace;
}

Edit read_for(const store::Reader& reader, const Campaign& campaign, const Seat& seat, const Sheet& sheet,
              Edit::Kind kind, const Submission& submission) {
  const auto* text = std::get_if<std::string>(&submission.orders);
  if (text != nullptr && has_story(*text)) {
    throw Refusal(
        Cause::impossible,
        "A story is never read as orders, so nothing was changed. Write it on its battle's page, or "
        "send it by mail.");
  }
  const auto read_text = [&](const std::string& words) {
    if (kind == Edit::Kind::act) return read_edit(*campaign.game, seat, kind, {.orders = words});
    const bool amends = kind == Edit::Kind::amend;
    return read_for_sheet(reader, campaign, seat, sheet,
                          {kind, amends ? with_offers_taken(sheet.receipt.problems, words) : words});
  };
  Edit edit = text == nullptr ? read_edit(*campaign.game, seat, kind, submission)
                              : read_with_petitions(*campaign.game, seat, *text, read_text);
  edit.on_page = submission.on_page;
  return edit;
}

Acknowledgement take(Host& host, const Caller& caller, Edit::Kind kind, const Submission& submission) {
  check_size(submission);
  std::optional<Acknowledgement> answer;
  for (int reading = 1; !answer; ++reading) {
    Campaign seen;
    Sheet seen_sheet;
    Edit edit;
    host.store().read([&](const store::Reader& reader) {
      seen = open_campaign(reader, host.cache(), caller.campaign);
      if (kind == Edit::Kind::amend) seen_sheet = sheet_of(reader, seen, caller.seat);
      seen.require_turn(submission.turn);
      edit = read_for(reader, seen, caller.seat, seen_sheet, kind, submission);
    });

    host.store().write([&](store::Writer& writer) {
      const Time now = host.now();
      Campaign campaign = open_for_change(writer, host.cache(), caller.campaign, now);
      campaign.require_turn(submission.turn);
      if (submission.require_shown) submission.require_shown(*campaign.game);
      const Sheet sheet = sheet_of(writer, campaign, caller.seat);
      require_revision(sheet, submission.replaces);
      if (campaign.head.state_hash != seen.head.state_hash ||
          !are_up_to_date(writer, campaign, caller.seat, edit.lodgements) ||
          (kind == Edit::Kind::amend && sheet.revision != seen_sheet.revision)) {
        if (reading < most_readings) return;
        edit = read_for(writer, campaign, caller.seat, sheet, kind, submission);
      }
      answer =
          carry_out(writer, campaign, caller.seat, plan_edit(*campaign.game, caller.seat, sheet, edit), now);
      note_petitions(writer, caller, answer->events);
    });
  }
  return std::move(*answer);
}

using Planner = std::function<Plan(const store::Reader&, const Campaign&, const Sheet&)>;

/// For a change that has no text to read.
Acknowledgement change(Host& host, const Caller& caller, const SheetSeen& seen, const Planner& planner) {
  require(caller, Access::seat);
  Acknowledgement answer;
  host.store().write([&](store::Writer& writer) {
    const Time now = host.now();
    Campaign campaign = open_for_change(writer, host.cache(), caller.campaign, now);
    campaign.require_turn(seen.turn.value_or(campaign.head.turn.name));
    const Sheet sheet = sheet_of(writer, campaign, caller.seat);
    require_revision(sheet, seen.revision);
    answer = carry_out(writer, campaign, caller.seat, planner(writer, campaign, sheet), now);
  });
  return answer;
}

Sheet revision_before(const store::Reader& reader, const Campaign& campaign, const Seat& seat,
                      const Sheet& sheet) {
  if (sheet.undoes_to == 0) return {};
  const auto row =
      sheet.undoes_to ? store::sheet_at(reader, campaign.head.turn.id, seat, *sheet.undoes_to) : std::nullopt;
  if (!row) throw Refusal(Cause::conflict, "There is nothing more to undo.");
  return sheet_from(*row);
}

}  // namespace

Acknowledgement Host::sheet(const Caller& caller) {
  require(caller, Access::seat);
  Acknowledgement answer;
  store_.read([&](const store::Reader& reader) {
    const Campaign campaign = open_campaign(reader, *cache_, caller.campaign);
    answer = acknowledgement_of(campaign, sheet_of(reader, campaign, caller.seat));
  });
  return answer;
}

Acknowledgement Host::reviewed_sheet(const Caller& caller) {
  require(caller, Access::seat);
  Campaign campaign;
  Sheet sheet;
  store_.read([&](const store::Reader& reader) {
    campaign = open_campaign(reader, *cache_, caller.campaign);
    sheet = sheet_of(reader, campaign, caller.seat);
  });
  if (!campaign.game->over()) {
    Instructions instructions = instructions_from(sheet.receipt.orders);
    instructions.no_orders = sheet.receipt.no_orders;
    Receipt fresh = with_review(sheet.receipt.orders, campaign.game->review(caller.seat, instructions));
    fresh.problems = sheet.receipt.problems;
    fresh.remarks = sheet.receipt.remarks;
    fresh.answers = sheet.receipt.answers;
    add_sentences(*campaign.game, caller.seat, fresh.orders);
    sheet.receipt = std::move(fresh);
  }
  return acknowledgement_of(campaign, std::move(sheet));
}

Acknowledgement Host::submit(const Caller& caller, const Submission& submission) {
  require(caller, Access::seat);
  return take(*this, caller, kind_of(submission), submission);
}

Acknowledgement Host::act(const Caller& caller, const Submission& submission) {
  require(caller, Access::actor);
  return take(*this, caller, Edit::Kind::act, submission);
}

Acknowledgement Host::check(const Caller& caller, const Submission& submission) {
  require(caller, Access::seat);
  check_size(submission);
  Acknowledgement answer;
  store_.read([&](const store::Reader& reader) {
    const Time now = clock_();
    Campaign campaign = open_campaign(reader, *cache_, caller.campaign);
    if (const auto overdue = overdue_change(reader, campaign, now)) campaign.game = overdue->after;
    campaign.require_turn(submission.turn);
    const Sheet sheet = sheet_of(reader, campaign, caller.seat);
    require_revision(sheet, submission.replaces);
    const Game& game = *campaign.game;
    const Edit edit = read_for(reader, campaign, caller.seat, sheet, kind_of(submission), submission);
    answer = rehearse(reader, campaign, caller.seat, plan_edit(game, caller.seat, sheet, edit), now);
  });
  return answer;
}

Acknowledgement Host::remove_order(const Caller& caller, const SheetSeen& seen, std::string_view id) {
  return change(*this, caller, seen, [&](const store::Reader&, const Campaign& campaign, const Sheet& sheet) {
    if (std::ranges::count(sheet.receipt.orders, id, &Reading::id) == 0 &&
        std::ranges::count(sheet.lasting.waiting, id, &Reading::id) == 0)
      throw Refusal(Cause::not_found,
                    fmt::format("That order, {}, is no longer on your sheet.", quoted_briefly(id)));
    const Edit edit{.kind = Edit::Kind::amend,
                    .instructions = {.lines = {{.id = std::string(id), .withdraws = true}}},
                    .on_page = seen.on_page};
    return plan_edit(*campaign.game, caller.seat, sheet, edit);
  });
}

Acknowledgement Host::undo_edit(const Caller& caller, const SheetSeen& seen) {
  return change(
      *this, caller, seen, [&](const store::Reader& reader, const Campaign& campaign, const Sheet& sheet) {
        const Sheet earlier = revision_before(reader, campaign, caller.seat, sheet);
        Instructions instructions = instructions_from(earlier.receipt.orders);
        instructions.no_orders = earlier.receipt.no_orders;
        const Edit edit{
            .alone = with_review(earlier.receipt.orders, campaign.game->review(caller.seat, instructions)),
            .on_page = seen.on_page};
        Plan plan = plan_edit(*campaign.game, caller.seat, sheet, edit);
        plan.sheet.undoes_to = earlier.undoes_to;
        plan.sheet.held = earlier.held;
        add_sentences(*campaign.game, caller.seat, plan.sheet.held);
        for (const Reading& order : earlier.lasting.waiting) {
          if (std::ranges::count(sheet.lasting.waiting, order.id, &Reading::id) == 0)
            plan.changes.push_back({.id = order.id, .sentence = order.sentence});
        }
        plan.sheet.lasting.waiting = earlier.lasting.waiting;
        return plan;
      });
}

Acknowledgement Host::set_ready(const Caller& caller, const SheetSeen& seen, bool ready) {
  return change(*this, caller, seen, [&](const store::Reader&, const Campaign& campaign, const Sheet& sheet) {
    Plan plan{.sheet = sheet, .touches_sheet = true};
    if (ready == sheet.ready) return plan;
    if (!sheet.sent) {
      plan = plan_edit(*campaign.game, caller.seat, sheet,
                       edit_from(*campaign.game, caller.seat, Edit::Kind::replace, instructions_of({})));
    } else {
      ++plan.sheet.revision;
      plan.sheet.ready = ready;
      plan.sheet.silent = false;
    }
    return plan;
  });
}

}  // namespace cursus::host
