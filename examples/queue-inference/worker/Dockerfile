FROM python:3.12-slim
RUN pip install --no-cache-dir "boto3>=1.34,<2"
COPY worker.py /worker.py
USER nobody
EXPOSE 8080
CMD ["python", "/worker.py"]
