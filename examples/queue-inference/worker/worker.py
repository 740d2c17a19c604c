"""Handles SQS messages one at a time, and answers GET /health while it does."""

import json
import logging
import os
import signal
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import boto3

log = logging.getLogger("worker")


def handle(job: dict) -> None:
    """Your model's work goes here. SQS may deliver a job twice, so make it safe to repeat."""
    log.info("%s handled %s", os.environ.get("MODEL"), job)


class Health(BaseHTTPRequestHandler):
    def do_GET(self) -> None:
        self.send_response(200 if self.path == "/health" else 404)
        self.end_headers()

    def log_message(self, *args: object) -> None:
        """Probes would flood the log."""


def main() -> None:
    logging.basicConfig(level=logging.INFO)
    stopping = threading.Event()
    signal.signal(signal.SIGTERM, lambda *_: stopping.set())

    # Load the model before this line, so that /health answers only once jobs can be handled.
    server = ThreadingHTTPServer((os.environ.get("HOST", ""), int(os.environ.get("PORT", "8080"))), Health)
    threading.Thread(target=server.serve_forever, daemon=True).start()

    sqs = boto3.client("sqs")
    url = os.environ["QUEUE_URL"]
    while not stopping.is_set():
        for message in sqs.receive_message(QueueUrl=url, WaitTimeSeconds=10).get("Messages", []):
            if stopping.is_set():
                # A job started now would be killed, and stay hidden until its visibility timeout ends.
                sqs.change_message_visibility(QueueUrl=url, ReceiptHandle=message["ReceiptHandle"], VisibilityTimeout=0)
                continue
            try:
                handle(json.loads(message["Body"]))
            except Exception:
                # Left in the queue, it is tried again and then goes to the dead-letter queue.
                log.exception("Message %s failed", message["MessageId"])
            else:
                sqs.delete_message(QueueUrl=url, ReceiptHandle=message["ReceiptHandle"])


if __name__ == "__main__":
    main()
