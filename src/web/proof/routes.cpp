#include <cctype>

#include <fmt/core.h>

#include "cursus/host/proof.hpp"
#include "web/api.hpp"
#include "web/proof/roll.hpp"
#include "web/topics.hpp"

namespace cursus::web {
namespace {

net::Response file_answer(const host::ExportFile& file) {
  return {.content_type = "application/json", .body = file.text(host::ExportFile::Layout::compact)};
}

net::Response record_answer(const Call& call) {
  return file_answer(host::export_record(call.host, call.caller));
}

net::Response export_answer(const Call& call) {
  return file_answer(host::export_ended(call.host, call.caller));
}

/// The file's name is made of plain letters, whatever the campaign is called.
net::Response json_download(const Visit& visit, const host::ExportFile& file, std::string_view suffix) {
  std::string name;
  for (const char letter : fmt::format("{} {}", visit.situation.name, suffix)) {
    const auto byte = static_cast<unsigned char>(letter);
    if (std::isalnum(byte) != 0) {
      name += static_cast<char>(std::tolower(byte));
    } else if (!name.empty() && name.back() != '-') {
      name += '-';
    }
  }
  return {.content_type = "application/json",
          .headers = {{"Content-Disposition", fmt::format("attachment; filename=\"{}.json\"", name)}},
          .body = file.text(host::ExportFile::Layout::indented)};
}

net::Response record_download(const Visit& visit) {
  return json_download(visit, host::export_record(visit.host, visit.caller), visit.caller.seat);
}

net::Response export_download(const Visit& visit) {
  return json_download(visit, host::export_ended(visit.host, visit.caller), "whole");
}

Json proof_card(const Visit& visit) {
  return {{"over", visit.situation.over}, {"id", visit.caller.campaign}};
}

}  // namespace

Topic proof_topic() {
  return {.api = {{"GET", "/api/v1/campaigns/{id}/record", host::Access::member, record_answer},
                  {"GET", "/api/v1/campaigns/{id}/export", host::Access::member, export_answer}},
          .pages = {{"GET", "/roll", Who::anyone, pages::any_roll},
                    {"GET", "/c/{campaign}/{seat}/roll", Who::member, pages::reported_roll},
                    {"GET", "/c/{campaign}/{seat}/record.json", Who::member, record_download},
                    {"GET", "/c/{campaign}/{seat}/export.json", Who::member, export_download}},
          .desk = proof_card,
          .seat = proof_card};
}

}  // namespace cursus::web
