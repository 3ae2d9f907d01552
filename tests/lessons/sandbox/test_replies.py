from pathlib import Path

import pytest

import lessons
from lessons.sandbox import load_replies

REPLIES = load_replies(Path(lessons.__file__).parent / "courses/wiederholen/replies.json")
CLIENTS = """
import boto3
from botocore.config import Config
s3, db, sqs = map(boto3.client, ["s3", "dynamodb", "sqs"])
one = {"id": {"S": "1"}}
def failure(call, **params):
    try:
        call(**params)
    except Exception as error:
        return error.response["Error"]["Code"], error.response["ResponseMetadata"]["HTTPStatusCode"]
"""


def test_the_error_table_can_be_filled_in_by_experiment(cell):
    table = {
        "s3.get_object, Bucket='kurs', Key='x'": ("NoSuchKey", 404),
        "s3.head_object, Bucket='kurs', Key='x'": ("404", 404),
        "s3.list_objects_v2, Bucket='x'": ("NoSuchBucket", 404),
        "db.put_item, TableName='kunden', Item=one, ConditionExpression='attribute_not_exists(id)'": (
            "ConditionalCheckFailedException",
            400,
        ),
        "db.query, TableName='kunden', KeyConditionExpression='nummer = :n'": ("ValidationException", 400),
        "sqs.send_message, QueueUrl='x', MessageBody='x'": ("AWS.SimpleQueueService.NonExistentQueue", 400),
        "s3.put_object, Bucket='ausgelastet', Key='x'": ("SlowDown", 503),
        "db.get_item, TableName='ausgelastet', Key=one": ("ProvisionedThroughputExceededException", 400),
    }

    result = cell(CLIENTS, replies=REPLIES, calls=[f"failure({call})" for call in table])

    assert [call.value for call in result.calls] == list(table.values())


def test_a_corrected_call_succeeds(cell):
    calls = [
        "s3.get_object(Bucket='kurs', Key='hallo.txt')['Body'].read().decode()",
        "db.query(TableName='kunden', KeyConditionExpression='id = :n',"
        " ExpressionAttributeValues={':n': one['id']})['Count']",
        "boto3.resource('dynamodb').Table('kunden').get_item(Key={'id': '1'})['Item']['id']",
    ]

    assert [call.value for call in cell(CLIENTS, replies=REPLIES, calls=calls).calls] == ["Hallo Kurs!", 1, "1"]


@pytest.mark.parametrize(
    ("queue", "retries", "queued"),
    [
        ("bestellungen", {"mode": "standard"}, 2),
        ("bestellungen", {"mode": "legacy"}, 2),
        ("bestellungen", {"mode": "adaptive"}, 2),
        ("bestellungen", {"total_max_attempts": 1}, 1),
        ("bestellungen.fifo", {}, 1),
        ("post", {}, 1),
    ],
)
def test_a_queue_holds_what_was_really_sent(cell, queue, retries, queued):
    code = f"""
import boto3, botocore.config, botocore.exceptions, contextlib
sqs = boto3.client("sqs", config=botocore.config.Config(retries={retries}))
url = sqs.get_queue_url(QueueName="{queue}")["QueueUrl"]
with contextlib.suppress(botocore.exceptions.ReadTimeoutError):
    sqs.send_message(QueueUrl=url, MessageBody='5 $ "Käse"', MessageDeduplicationId="a")
for message in sqs.receive_message(QueueUrl=url, MaxNumberOfMessages=10)["Messages"]:
    print(message["Body"])
"""
    assert cell(code, replies=REPLIES).stdout == '5 $ "Käse"\n' * queued
