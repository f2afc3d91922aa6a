#include "cursus/core/fault.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "cursus/core/misreading.hpp"

namespace cursus {
namespace {

std::string line_for_each(const Faults& faults) {
  constexpr std::size_t most_told = 100;
  std::vector<std::string> lines;
  std::size_t count = 0;
  for (const Fault& fault : faults) {
    if (!fault.warning && ++count <= most_told) lines.push_back(fault.words());
  }
  if (count == 1) return lines.front();
  if (count > most_told) lines.push_back(fmt::format("And {} more.", count - most_told));
  return fmt::format("The pack has {} faults.\n  {}", count, fmt::join(lines, "\n  "));
}

}  // namespace

std::string Fault::words() const {
  if (file.empty()) return message;
  if (file.ends_with(".json")) {
    return fmt::format("{}: {}{}{}{}", file, column, column.empty() ? "" : ": ", message,
                       row > 0 ? fmt::format(" See line {}.", row) : "");
  }
  return fmt::format("{}{}{}{}: {}", file, row > 0 ? fmt::format(", line {}", row) : "",
                     column.empty() ? "" : ", ", column, message);
}

bool stops_play(const Faults& faults) { return !std::ranges::all_of(faults, &Fault::warning); }

FaultyPack::FaultyPack(Faults faults)
    : Refusal(Cause::malformed, line_for_each(faults)),
      faults_(std::make_shared<const Faults>(std::move(faults))) {}

void add_faults(Faults& faults, const Refusal& refusal, const Files& files) {
  if (const auto* several = dynamic_cast<const FaultyPack*>(&refusal)) {
    faults.insert(faults.end(), several->faults().begin(), several->faults().end());
    return;
  }
  Fault fault{.message = refusal.what()};
  const auto* misreading = dynamic_cast<const Misreading*>(&refusal);
  if (misreading != nullptr && fault.message.starts_with(misreading->source() + ": ")) {
    fault.file = misreading->source();
    fault.message.erase(0, fault.file.size() + 2);
    // An unknown key is named in the message, which then starts with the way to its object.
    const std::string way = fault.message.substr(0, fault.message.find(": "));
    if (misreading->path().starts_with(way)) {
      fault.column = way;
      fault.message.erase(0, way.size() + 2);
    }
    if (const auto text = files.find(fault.file); text != files.end() && !misreading->path().empty())
      fault.row = line_of(text->second, misreading->path()).value_or(0);
  }
  faults.push_back(std::move(fault));
}

}  // namespace cursus
