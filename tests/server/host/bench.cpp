#include "tests/server/host/bench.hpp"

#include "shared/wire/frame.hpp"

namespace brawl::test {

void Guest::transmit(std::string_view frame) {
    if (!hung_up) bench_.host_->received(client_, frame.substr(wire::frame_header_bytes));
    bench_.work();
}

void Guest::vanish() {
    hung_up = true;
    bench_.host_->lost(client_);
    bench_.work();
}

void Guest::pump() {
    if (!bench_.work()) throw std::runtime_error("nothing more will happen");
}

Bench::Bench(host::Policy policy) : policy_(std::move(policy)) {
    crash();
}

Guest& Bench::connect() {
    return guests_.emplace_back(*this, static_cast<host::ClientId>(guests_.size()));
}

Guest& Bench::join(const std::string& name) {
    Guest& guest = connect();
    guest.greet(name, name, secret);
    return guest;
}

void Bench::pass(host::Time time) {
    const host::Time end = now_ + time;
    for (work(); wake_at_ && *wake_at_ <= end; work()) {
        now_ = std::max(now_, *std::exchange(wake_at_, std::nullopt));
        host_->wake();
    }
    now_ = end;
}

void Bench::sleep(host::Time time, bool steady_clock_runs) {
    (steady_clock_runs ? now_ : slept_) += time;
}

bool Bench::work() {
    bool worked = false;
    while (use_disk() || run_next(jobs_) || (!heavy_queue_busy && run_next(heavy_jobs_))) worked = true;
    return worked;
}

std::ptrdiff_t Bench::logged(std::string_view text) const {
    return std::ranges::count_if(lines_logged, [&](const std::string& line) { return line.contains(text); });
}

bool Bench::run_next(std::deque<host::Job>& jobs) {
    if (jobs.empty()) return false;
    const auto result = jobs.front()({});
    jobs.pop_front();
    host_->finish(result);
    return true;
}

bool Bench::use_disk() {
    if (written_ == batches || disk == Disk::slow || (disk == Disk::full && trouble_told_)) return false;
    trouble_told_ = disk == Disk::full;
    if (!trouble_told_) {
        database_.write(std::exchange(unwritten_, {}));
        written_ = batches;
    }
    host_->saved({.saved = written_, .trouble = trouble_told_ ? "disk full" : ""});
    return true;
}

void Bench::crash(host::Time downtime) {
    for (Guest& guest : guests_) guest.hung_up = true;
    jobs_.clear();
    heavy_jobs_.clear();
    unwritten_ = {};
    batches = written_ = 0;
    wake_at_.reset();
    disk = Disk::working;
    now_ += downtime;
    host_.emplace(static_cast<Runtime&>(*this), static_cast<Network&>(*this), file_, policy_,
                  host::Keys{.secret = secret, .manager_key = manager_key});
    work();
}

void Bench::run(const host::JobLabel& label, host::Job job) {
    (label.queue == host::WorkQueue::heavy ? heavy_jobs_ : jobs_).push_back(std::move(job));
}

void Bench::save(store::Batch batch) {
    unwritten_.add(std::move(batch));
    ++batches;
}

void Bench::write(host::ClientId client, std::string_view frame) {
    guests_[index(client)].take(frame.substr(wire::frame_header_bytes));
}

}  // namespace brawl::test
